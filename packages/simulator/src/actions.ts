// What the scientist and the administrator do while the bag runs. Both wait for a server that is down.
import { actOnBag, type Host, isHalting, retryTask, type Task, waitingTasks } from '@tabgrid/core';
import { ban, releaseBag, runNow } from '@tabgrid/engine';
import type { Random } from './distribution.ts';
import { repeatSpells } from './spells.ts';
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
    if (failed.size > 0) server.at(agenda.now, retry);
  });
  return () => retried;
}

export function pauseNowAndThen({ scenario, agenda, server, store }: World, random: Random): void {
  if (!scenario.pauses) return;
  const bag = store.bag();
  const pause = (): void => {
    actOnBag(store, bag, 'pause');
    runNow(releaseBag(store, bag));
  };
  const resume = (): void => {
    actOnBag(store, bag, 'resume');
    server.offer(waitingTasks(bag));
  };
  repeatSpells(agenda, scenario.pauses, random, {
    begin: () => server.whenUp(() => server.transact(pause)),
    end: () => server.whenUp(() => server.transact(resume)),
    until: Number.POSITIVE_INFINITY,
  });
}

/** A banned host's lease is no longer renewed, which frees what it holds of the rivals' tasks. */
export function banLater({ agenda, server, store }: World, host: Host, delayMs: number): void {
  server.at(agenda.now + delayMs, () => {
    server.transact(() => runNow(ban(store, store.owner(host.ownerId), [store.bag()])));
    server.watchLease(host);
  });
}
