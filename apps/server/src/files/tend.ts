import { setTimeout as sleep } from 'node:timers/promises';
import type { Grid } from '../grid.ts';
import { collectCheckpoints } from './collect.ts';
import { findLostFiles } from './lost.ts';

const TEND_MS = 5_000;

/** The file store's frequent upkeep. It runs until `signal` aborts. */
export async function keepTending(grid: Grid, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(TEND_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await collectCheckpoints(grid, signal)
      .then(() => findLostFiles(grid))
      .catch((err) => grid.log.error({ err }, 'tending files failed'));
  }
}
