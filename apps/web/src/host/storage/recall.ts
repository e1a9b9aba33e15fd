import type { Report } from '@tabgrid/core';
import pTimeout from 'p-timeout';
import type { Delivery } from '../running/result-files.ts';
import type { SavedRun } from '../running/saved-run.ts';
import type { CrashRecord } from '../running/suspects.ts';
import type { BrowserStore } from './browser-store.ts';
import { type Database, type Identity, ONLY, type Schema } from './database.ts';

/** A frozen tab can hold a transaction open, which makes every read wait. */
const PATIENCE_MS = 10_000;

/** What an earlier page, or another tab, left for this one. */
export interface Recalled {
  identity?: Identity;
  finished: number;
  /** In the order to run them. */
  held: Schema['leases']['value'][];
  /** The attempts that were running when the last page died. */
  crashes?: CrashRecord;
  /** The number for the session that starts from these records. */
  session: number;
  nextOrder: number;
  checkpoints: Map<string, SavedRun>;
  deliveries: Map<string, Delivery>;
  outbox: Report[];
}

/** With no storage, the host starts as on a first visit. */
export async function recall(storage: BrowserStore): Promise<Recalled> {
  const nothing: Recalled = {
    session: 1,
    finished: 0,
    held: [],
    nextOrder: 1,
    checkpoints: new Map(),
    deliveries: new Map(),
    outbox: [],
  };
  const found = await pTimeout(storage.use(read), { milliseconds: PATIENCE_MS }).catch(
    () => nothing,
  );
  const closed = storage.closedSession.read() ?? -1;
  // A session that closed in good order did not crash, even if its last writes were lost.
  return closed >= found.session - 1 ? { ...found, crashes: [], session: closed + 1 } : found;
}

/**
 * The worker checks a checkpoint's bytes. Its numbers are checked here, since one bad number would
 * make the server refuse every sync.
 */
function isSound(saved: SavedRun | undefined): saved is SavedRun {
  if (!(saved?.bytes instanceof Uint8Array) || typeof saved.log !== 'string') return false;
  const { step, computeMs, progress = 0 } = saved;
  return Number.isSafeInteger(step) && Math.min(step, computeMs, progress, 1 - progress) >= 0;
}

async function read(database: Database): Promise<Recalled> {
  const reading = database.transaction([
    'identity',
    'tally',
    'leases',
    'checkpoints',
    'deliveries',
    'outbox',
  ]);
  const [identity, tally, leases, savedIds, saved, deliveries, outbox] = await Promise.all([
    reading.objectStore('identity').get(ONLY),
    reading.objectStore('tally').get(ONLY),
    reading.objectStore('leases').getAll(),
    reading.objectStore('checkpoints').getAllKeys(),
    reading.objectStore('checkpoints').getAll(),
    reading.objectStore('deliveries').getAll(),
    reading.objectStore('outbox').getAll(),
    reading.done,
  ]);
  leases.sort((a, b) => a.order - b.order);
  return {
    identity,
    finished: tally?.finished ?? 0,
    crashes: tally?.crashes,
    session: (tally?.session ?? 0) + 1,
    held: leases,
    nextOrder: (leases.at(-1)?.order ?? 0) + 1,
    checkpoints: new Map(savedIds.flatMap((id, i) => (isSound(saved[i]) ? [[id, saved[i]]] : []))),
    deliveries: new Map(deliveries.map((each) => [each.report.attemptId, each])),
    outbox,
  };
}
