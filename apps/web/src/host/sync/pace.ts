// How long a host with work queued may go between syncs. A sync costs the page and the server far
// more than a result in it does, so each should carry as many results as the queue allows.
import type { Report } from '@tabgrid/core';

/**
 * The longest gap between syncs, and so the longest that a host goes without hearing of a
 * revocation.
 */
const QUICK_TASKS_GAP_MS = 2000;
const SLOW_TASKS_GAP_MS = 1000;
/** The work that should still be queued for each core when a sync leaves, beside two round trips. */
const RESERVE_MS = 500;

/** How long these reports' tasks took on average. Infinity if none of them gave a result. */
export function meanTaskMs(reports: readonly Report[]): number {
  const results = reports.filter((report) => report.outcome === 'result');
  if (results.length === 0) return Infinity;
  return results.reduce((sum, { computeMs }) => sum + computeMs, 0) / results.length;
}

/** The time from a sync that reported to the next. It is longer where more results will share it. */
export function busyGapMs(taskMs: number, heartbeatMs: number): number {
  return taskMs < QUICK_TASKS_GAP_MS
    ? Math.min(QUICK_TASKS_GAP_MS, heartbeatMs)
    : Math.min(SLOW_TASKS_GAP_MS, heartbeatMs / 2);
}

/** How many queued tasks keep the cores busy until a sync is answered. Infinity if unknown. */
export function reserveOf(taskMs: number, cores: number, roundTripMs: number): number {
  if (taskMs === Infinity || taskMs === 0) return Infinity;
  return Math.floor((cores * (RESERVE_MS + 2 * roundTripMs)) / taskMs);
}
