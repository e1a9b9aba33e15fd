import type { Report } from '@tabgrid/core';
import type { Assignment, SavedRun } from '../running/attempt.ts';
import { type Database, type Identity, ONLY } from './database.ts';

/** What an earlier page, or another tab, left for this one. */
export interface Recalled {
  identity?: Identity;
  finished: number;
  /** In the order to run them. */
  held: Assignment[];
  nextOrder: number;
  checkpoints: Map<string, SavedRun>;
  outbox: Report[];
}

export async function recall(database: Database): Promise<Recalled> {
  const reading = database.transaction(['identity', 'tally', 'leases', 'checkpoints', 'outbox']);
  const [identity, tally, leases, savedIds, saved, outbox] = await Promise.all([
    reading.objectStore('identity').get(ONLY),
    reading.objectStore('tally').get(ONLY),
    reading.objectStore('leases').getAll(),
    reading.objectStore('checkpoints').getAllKeys(),
    reading.objectStore('checkpoints').getAll(),
    reading.objectStore('outbox').getAll(),
  ]);
  leases.sort((a, b) => a.order - b.order);
  return {
    identity,
    finished: tally?.finished ?? 0,
    held: leases,
    nextOrder: (leases.at(-1)?.order ?? 0) + 1,
    checkpoints: new Map(savedIds.map((id, i) => [id, saved[i] as SavedRun])),
    outbox,
  };
}
