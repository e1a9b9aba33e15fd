// The work that no request asks for. Any number of processes may do it at once.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { rewindLeases } from '../dispatch/clock-step.ts';
import { countPresent, expireLeases, extendLeases } from '../dispatch/expiry.ts';
import { clearHiddenBags } from '../features/bags/delete.ts';
import { finishExtensions } from '../features/bags/extend.ts';
import { collectFiles } from '../features/files/collect.ts';
import { forgetOldKeys } from '../features/idempotency/once.ts';
import { pruneHistory } from '../features/replay/prune.ts';
import { forgetTransientHosts } from '../features/volunteers/forget.ts';
import { endSilentBlockers } from '../platform/database/silent-sessions.ts';
import type { Backend } from '../store/backend.ts';
import { finishJobs } from '../store/jobs.ts';
import { paceFor } from '../store/pace.ts';

const SWEEP_MS = 500;
const COUNT_MS = 2_000;
const JOBS_MS = 1_000;
const WATCH_MS = 250;
/** A transaction that has taken this long may be waiting for a frozen process. */
const STUCK_MS = 1_000;
const CLEAR_MS = 5_000;
const TIDY_MS = 60_000;
const COLLECT_MS = 3_600_000;

/** Apart from the sweep, since a slow storage must not keep leases from expiring. */
export async function keepCollecting(backend: Backend, signal: AbortSignal): Promise<void> {
  for (let waitMs = TIDY_MS; ; waitMs = COLLECT_MS) {
    await sleep(waitMs, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await collectFiles(backend, signal).catch((err) =>
      backend.log.error({ err }, 'collecting files failed'),
    );
    await forgetTransientHosts(backend, signal).catch((err) =>
      backend.log.error({ err }, 'forgetting hosts failed'),
    );
    await pruneHistory(backend).catch((err) =>
      backend.log.error({ err }, 'pruning history failed'),
    );
  }
}

/** Apart from the sweep too, since a bag of millions takes minutes. */
export async function keepClearing(backend: Backend, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(CLEAR_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await finishExtensions(backend, signal)
      .then(() => clearHiddenBags(backend, signal))
      .catch((err) => backend.log.error({ err }, 'clearing bags failed'));
  }
}

/** The process that stores a job begins it at once. Any other takes it over within a second. */
export async function keepRunningJobs(backend: Backend, signal: AbortSignal): Promise<void> {
  signal.addEventListener('abort', () => backend.jobBell.emit('ring'));
  while (!signal.aborted) {
    const rung = once(backend.jobBell, 'ring', { signal: AbortSignal.timeout(JOBS_MS) });
    const next = rung.catch(() => {});
    await finishJobs(backend, signal).catch((err) => backend.log.error({ err }, 'jobs failed'));
    if (!signal.aborted) await next;
  }
}

/** Apart from the sweep, which may itself be the one that waits. */
export async function keepWatching(backend: Backend, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sleep(WATCH_MS, undefined, { signal }).catch(() => {});
    if (backend.turns.longestMs < STUCK_MS) continue;
    // If the database is down, the sweep says so.
    const transactions = await endSilentBlockers(backend.db).catch(() => 0);
    if (transactions > 0)
      backend.log.warn({ transactions }, "ended a silent process's transactions");
  }
}

/** Runs until `signal` aborts. */
export async function keepUp(
  backend: Backend,
  vacuum: boolean,
  signal: AbortSignal,
): Promise<void> {
  let sweptAt = Number.NEGATIVE_INFINITY;
  let counted = { present: 0, atMs: Number.NEGATIVE_INFINITY };
  let tidiedAt = performance.now();
  while (!signal.aborted) {
    try {
      const startedAt = backend.now();
      const gapMs = startedAt - sweptAt;
      // The clock has stepped back, or may have while no server ran.
      if (gapMs < 0 || gapMs === Number.POSITIVE_INFINITY) await rewindLeases(backend);
      if (performance.now() - counted.atMs > COUNT_MS) {
        counted = { present: await countPresent(backend), atMs: performance.now() };
      }
      const { present } = counted;
      Object.assign(backend.rules, paceFor(present, backend.rules, Math.max(0, gapMs)));
      // A long gap is a restart, a database outage or a laptop's sleep: none is the hosts' doing.
      if (gapMs > backend.rules.leaseMs / 3) await extendLeases(backend);
      await expireLeases(backend, startedAt);
      sweptAt = startedAt;

      if (performance.now() - tidiedAt > TIDY_MS) {
        tidiedAt = performance.now();
        await backend.files.drafts.discard();
        await forgetOldKeys(backend);
        if (vacuum) await backend.db.execute(sql`vacuum`);
      }
    } catch (error) {
      backend.log.error({ err: error }, 'upkeep failed');
    }
    await sleep(SWEEP_MS, undefined, { signal }).catch(() => {});
  }
}
