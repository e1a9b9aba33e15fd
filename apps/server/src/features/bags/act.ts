import { actOnBag, type BagAction, type BagChanges, waitingTasks } from '@tabgrid/core';
import { releaseBag, retryBag, run } from '@tabgrid/engine';
import type { Backend } from '../../store/backend.ts';
import { finishJobsOf } from '../../store/jobs.ts';
import { transact } from '../../store/transact.ts';
import { loadBag } from './find.ts';

/** Returns once the action has reached every task. After a crash, upkeep finishes it. */
export async function actOn(backend: Backend, bagId: number, action: BagAction): Promise<void> {
  const { openJobs } = await transact(backend, async (store) => {
    const bag = await loadBag(store, bagId);
    actOnBag(store, bag, action);
    if (bag.state === 'running') store.wakeups.offers += waitingTasks(bag);
    else await run(releaseBag(store, bag));
    if (action === 'retry') await run(retryBag(store, bag));
    return bag;
  });
  if (openJobs > 0) await finishJobsOf(backend, bagId);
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
