// The actions that reach many tasks.
import { type Bag, banOwner, isComplete, type Owner } from '@tabgrid/core';
import type { Store } from '../store.ts';
import type { Work } from '../work.ts';
import { Effort } from './job.ts';
import { runJob } from './jobs.ts';

/** Takes back the leases of a bag that has just been paused, cancelled or deleted. */
export function* releaseBag(store: Store, bag: Bag): Work {
  if (bag.running > 0) yield* runJob(store, bag, { kind: 'release' }, new Effort(store));
}

/** Runs each of the bag's failed tasks once more. */
export function* retryBag(store: Store, bag: Bag): Work {
  yield* runJob(store, bag, { kind: 'retry', from: 0 }, new Effort(store));
}

/** Starts every unfinished task of a bag again, since its app has just been replaced. */
export function* restartBag(store: Store, bag: Bag): Work {
  yield* runJob(store, bag, { kind: 'restart', from: 0 }, new Effort(store));
}

/** Fails the tasks of a bag whose app has just been shown not to repeat itself. */
export function* haltBag(store: Store, bag: Bag): Work {
  yield* runJob(store, bag, { kind: 'halt', test: 'blamed', from: 0 }, new Effort(store));
}

/** Drops the resumed work of a bag whose results have just been shown to change by resuming. */
export function* straightenBag(store: Store, bag: Bag): Work {
  yield* runJob(store, bag, { kind: 'straighten', from: 0 }, new Effort(store));
}

/** Bans the owner, and drops its part in the unfinished tasks of these bags. */
export function* ban(store: Store, owner: Owner, bags: readonly Bag[]): Work {
  banOwner(store, owner);
  const effort = new Effort(store);
  for (const bag of bags) {
    if (bag.tried === 0 || isComplete(bag)) continue;
    yield* runJob(store, bag, { kind: 'disown', ownerId: owner.id, from: 0 }, effort);
  }
}
