// The work that no request asks for. Any number of processes may do it at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { clearHiddenBags } from './bags/delete.ts';
import { finishExtensions } from './bags/extend.ts';
import { collectFiles } from './files/collect.ts';
import type { Grid } from './grid.ts';
import { forgetOldKeys } from './idempotency/once.ts';
import { rewindLeases } from './leases/clock-step.ts';
import { countLeases, expireLeases, extendLeases } from './leases/expiry.ts';
import { paceFor } from './leases/pace.ts';
import { forgetTransientHosts } from './owners/forget.ts';
import { finishHalts } from './verification/halt.ts';

const SWEEP_MS = 500;
const CLEAR_MS = 5_000;
const TIDY_MS = 60_000;
const COLLECT_MS = 3_600_000;

/** Apart from the sweep, since a slow storage must not keep leases from expiring. */
export async function keepCollecting(grid: Grid, signal: AbortSignal): Promise<void> {
  for (let waitMs = TIDY_MS; ; waitMs = COLLECT_MS) {
    await sleep(waitMs, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await collectFiles(grid, signal).catch((err) =>
      grid.log.error({ err }, 'collecting files failed'),
    );
    await forgetTransientHosts(grid, signal).catch((err) =>
      grid.log.error({ err }, 'forgetting hosts failed'),
    );
  }
}

/** Apart from the sweep too, since a bag of millions takes minutes. */
export async function keepClearing(grid: Grid, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(CLEAR_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await finishExtensions(grid, signal)
      .then(() => finishHalts(grid, signal))
      .then(() => clearHiddenBags(grid, signal))
      .catch((err) => grid.log.error({ err }, 'clearing bags failed'));
  }
}

/** Runs until `signal` aborts. */
export async function keepUp(grid: Grid, vacuum: boolean, signal: AbortSignal): Promise<void> {
  let sweptAt = Number.NEGATIVE_INFINITY;
  let tidiedAt = performance.now();
  while (!signal.aborted) {
    try {
      const startedAt = grid.now();
      const gapMs = startedAt - sweptAt;
      // The clock has stepped back, or may have while no server ran.
      if (gapMs < 0 || gapMs === Number.POSITIVE_INFINITY) await rewindLeases(grid);
      const { present, firstDueAt } = await countLeases(grid);
      Object.assign(grid.rules, paceFor(present, grid.rules, Math.max(0, gapMs)));
      // A long gap is a restart, a database outage or a laptop's sleep: none is the hosts' doing.
      if (gapMs > grid.rules.leaseMs / 3) await extendLeases(grid);
      if (firstDueAt !== null && firstDueAt <= startedAt) await expireLeases(grid, startedAt);
      sweptAt = startedAt;

      if (performance.now() - tidiedAt > TIDY_MS) {
        tidiedAt = performance.now();
        await grid.files.drafts.discard();
        await forgetOldKeys(grid);
        if (vacuum) await grid.db.execute(sql`vacuum`);
      }
    } catch (error) {
      grid.log.error({ err: error }, 'upkeep failed');
    }
    await sleep(SWEEP_MS, undefined, { signal }).catch(() => {});
  }
}
