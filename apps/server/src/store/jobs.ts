// Runs the stored jobs, a page to a transaction. Any number of processes may do so at once.
import { waitingTasks } from '@tabgrid/core';
import { continueJobs, run } from '@tabgrid/engine';
import { eq } from 'drizzle-orm';
import { isOutage } from '../platform/database/database.ts';
import type { Backend } from './backend.ts';
import { bags, jobs } from './schema/schema.ts';
import { transact } from './transact.ts';

/** Returns whether the bag has jobs left. */
function runPage(backend: Backend, bagId: number): Promise<boolean> {
  return transact(backend, async (store) => {
    const [bag] = await store.loadBags(eq(bags.id, bagId));
    if (!bag || bag.openJobs === 0) return false;
    await run(continueJobs(store, bag));
    // A workflow hands out nothing while it has jobs, so its hosts are waiting.
    if (bag.openJobs === 0 && bag.state === 'running') store.wakeups.offers += waitingTasks(bag);
    return bag.openJobs > 0;
  });
}

/** For a request that answers only once its action has reached every task. */
export async function finishJobsOf(backend: Backend, bagId: number): Promise<void> {
  while (await runPage(backend, bagId));
}

/** Bags take turns page by page. One whose job throws is left for the next call. */
export async function finishJobs(backend: Backend, signal?: AbortSignal): Promise<void> {
  const faulty = new Set<number>();
  while (!signal?.aborted) {
    const found = await backend.db.selectDistinct({ bagId: jobs.bagId }).from(jobs);
    const bagIds = found.map(({ bagId }) => bagId).filter((id) => !faulty.has(id));
    if (bagIds.length === 0) return;
    for (const bagId of bagIds) {
      await runPage(backend, bagId).catch((err) => {
        if (isOutage(err)) throw err;
        faulty.add(bagId);
        backend.log.error({ err, bagId }, "a bag's job failed");
      });
    }
  }
}
