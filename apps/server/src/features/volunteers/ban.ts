import { depart, disownTask, Refusal } from '@tabgrid/core';
import { ban, run } from '@tabgrid/engine';
import { and, eq, ne } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsReady } from '../../store/conditions.ts';
import { finishJobs } from '../../store/jobs.ts';
import { bags, hosts } from '../../store/schema/schema.ts';
import { transact, transactBeside } from '../../store/transact.ts';
import { distrust } from '../hosts/vouch.ts';

/** If a crash comes first, the host's lease runs out instead, since a banned host cannot renew it. */
function takeLeases(backend: Backend, hostId: number): Promise<void> {
  return transactBeside(backend, async (store) => {
    const own = await store.lockHosts([hostId]);
    const host = store.host(hostId);
    const owner = store.owner(host.ownerId);
    if (!owner.banned) return;
    for (const { task } of await store.loadClaims(own, [])) disownTask(store, task, owner);
    depart(store, host, [], 'released');
  });
}

/** A ban is the owner's, and so covers every linked host. It has reached every task on return. */
export async function setBan(backend: Backend, ownerId: number, banned: boolean): Promise<void> {
  const own = await transact(backend, async (store) => {
    const own = await store.loadHosts(eq(hosts.ownerId, ownerId));
    if (own.length === 0) throw new Refusal(`No host has the owner ${ownerId}.`, 'not-found');
    const owner = store.owner(ownerId);
    const unfinished = and(bagIsReady, ne(bags.state, 'done'));
    // A ban from an older release left its hosts' trust in place, so lifting one ends the trust too.
    if (banned || owner.banned) await distrust(store, own);
    if (banned) await run(ban(store, owner, await store.loadBags(unfinished)));
    else owner.banned = false;
    return own;
  });
  if (!banned) return;
  for (const { id, leaseUntil } of own) if (leaseUntil !== null) await takeLeases(backend, id);
  await finishJobs(backend);
}
