import { banOwner, depart, disownTask, Refusal } from '@tabgrid/core';
import { and, eq, inArray } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { taskWasTriedBy } from '../../store/conditions.ts';
import { hosts, tasks } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';

/** A ban is the owner's, and so covers every linked host. */
export function setBan(backend: Backend, ownerId: number, banned: boolean): Promise<void> {
  return transact(backend, async (set) => {
    const own = await set.loadHosts(eq(hosts.ownerId, ownerId));
    if (own.length === 0) throw new Refusal(`No host has the owner ${ownerId}.`, 'not-found');
    const owner = set.owner(ownerId);
    if (!banned) {
      owner.banned = false;
      return;
    }
    banOwner(set, owner);
    const where = and(inArray(tasks.state, ['waiting', 'running']), taskWasTriedBy(ownerId));
    for (const task of await set.loadTasks({ where })) disownTask(set, task, owner);
    for (const host of own) depart(set, host, [], 'released');
  });
}
