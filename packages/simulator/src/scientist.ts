// What the bag's scientist does while it runs.
import { isHalting, retryTask, type Task } from '@tabgrid/core';
import type { World } from './world.ts';

/** Retries each task that fails, as soon as that is allowed. Returns a count of such tasks. */
export function retryFailures({ agenda, server, store }: World): () => number {
  const bag = store.bag();
  const failed = new Set<Task>();
  let retried = 0;
  const retry = (): void => {
    if (failed.size === 0 || isHalting(bag)) return;
    server.transact(() => {
      retried += failed.size;
      for (const task of failed) retryTask(store, task);
      failed.clear();
    });
  };
  server.onCommit(({ changed }) => {
    for (const task of changed) {
      if (task.bagId === bag.id && task.state === 'failed' && task.failedParents === 0)
        failed.add(task);
    }
    if (failed.size > 0) agenda.after(0, retry);
  });
  return () => retried;
}
