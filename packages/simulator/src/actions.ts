// What the scientist and the administrator do while the bag runs. Both wait for a server that is down.
import {
  actOnBag,
  type Bag,
  type Host,
  isHalting,
  retryTask,
  type Task,
  waitingTasks,
} from '@tabgrid/core';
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

/** Call this in a transaction. A rival has no jobs, so its hosts finish what they hold. */
export function setPaused({ server, store }: World, bag: Bag, paused: boolean): void {
  actOnBag(store, bag, paused ? 'pause' : 'resume');
  if (!paused) server.offer(waitingTasks(bag));
  else if (bag === store.bag()) runNow(releaseBag(store, bag));
}

export function pauseNowAndThen(world: World, random: Random): void {
  const { scenario, agenda, server, store } = world;
  if (!scenario.pauses) return;
  const act = (paused: boolean): void =>
    server.whenUp(() => server.transact(() => setPaused(world, store.bag(), paused)));
  repeatSpells(agenda, scenario.pauses, random, {
    begin: () => act(true),
    end: () => act(false),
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
