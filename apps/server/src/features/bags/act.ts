import {
  actOnBag,
  type BagAction,
  type BagChanges,
  haltTask,
  retryTask,
  waitingTasks,
} from '@tabgrid/core';
import { and, gte, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { loadBag } from './find.ts';

const RETRIES_PER_COMMIT = 5_000;

/** Goes once through the bag, in commits short enough for hosts to be served in between. */
async function retryFailed(backend: Backend, bagId: number): Promise<void> {
  for (let from: number | undefined = 0; from !== undefined; ) {
    const where = and(tasksOf(bagId, 'failed'), gte(tasks.index, from));
    from = await transact(backend, async (set): Promise<number | undefined> => {
      await loadBag(set, bagId);
      const orderBy = sql`${tasks.index}`;
      const failed = await set.loadTasks({ where, orderBy, limit: RETRIES_PER_COMMIT });
      for (const task of failed) retryTask(set, task);
      const last = failed[RETRIES_PER_COMMIT - 1];
      return last && last.index + 1;
    });
  }
}

export async function actOn(backend: Backend, bagId: number, action: BagAction): Promise<void> {
  await transact(backend, async (set) => {
    const bag = await loadBag(set, bagId);
    actOnBag(set, bag, action);
    if (bag.state === 'running') {
      set.wakeups.offers += waitingTasks(bag);
      return;
    }
    for (const task of await set.loadTasks({ where: tasksOf(bagId, 'running') }))
      haltTask(set, task);
  });
  if (action === 'retry') await retryFailed(backend, bagId);
}

export async function changeBag(
  backend: Backend,
  bagId: number,
  changes: BagChanges,
): Promise<void> {
  await transact(backend, async (set) => {
    Object.assign(await loadBag(set, bagId), changes);
  });
}
