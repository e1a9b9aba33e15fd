// What results teach about a bag's task times, and about a host's speed and PSM penalties.
import { meanCost, speedOf, taskMs, workMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim } from '../ledger/records.ts';
import { learnTime } from '../prediction/forecast.ts';
import { fadingMean } from '../prediction/rule.ts';

/** Running means follow roughly this many of the latest results. */
const HOST_MEMORY = 20;
const BAG_MEMORY = 200;
/** The most that one result can make a host seem faster or slower. The task's size may be the cause. */
const MAX_RATIO = 20;
/** Browsers' clocks are coarse, and even an empty task costs a message to a worker. */
const MIN_TASK_MS = 0.5;
/** An attempt that did less of its task than this is too short to be timed. */
const MIN_TIMED_SHARE = 0.05;
/** Times are divided by a share, and must stay finite. */
const MIN_SHARE = 1e-6;

export function clampRatio(ratio: number): number {
  return Math.min(MAX_RATIO, Math.max(1 / MAX_RATIO, ratio));
}

/** The share of its task that an attempt has done itself, or 0 where that is not known. */
export function ownShare({ start }: Attempt, progress: number | null): number {
  if (progress === null || start?.progress === null) return 0;
  const share = progress - (start?.progress ?? 0);
  return share < MIN_SHARE ? 0 : share;
}

/** Until a task has finished, a running one's progress is the best guess at the bag's pace. */
export function learnFromProgress(ledger: Ledger, { task, attempt }: Claim): void {
  const bag = ledger.bag(task.bagId);
  const share = ownShare(attempt, attempt.progress);
  if (bag.timedResults > 0 || share === 0) return;
  const wholeMs = Math.max(attempt.computeMs, MIN_TASK_MS) / share;
  bag.unitMs = (wholeMs * ledger.host(attempt.hostId).benchmark) / task.cost;
}

export function learnFromResult(ledger: Ledger, { task, attempt }: Claim): void {
  const bag = ledger.bag(task.bagId);
  const host = ledger.host(attempt.hostId);
  const tookMs = Math.max(attempt.computeMs, MIN_TASK_MS);
  const share = ownShare(attempt, 1);
  const cost = share * task.cost;
  host.results += 1;
  if (share < MIN_TIMED_SHARE) return;

  if (bag.timedResults > 0) {
    // The benchmark counts as one result.
    const weight = 1 / Math.min(host.results + 1, HOST_MEMORY);
    const delayMs = tookMs - taskMs(bag, task, cost, speedOf(host));
    const delayTasks = Math.min(delayMs / workMs(bag, meanCost(bag)), MAX_RATIO);
    const slowness = clampRatio(tookMs / taskMs(bag, task, cost, host.benchmark));
    host.delayTasks += weight * (delayTasks - host.delayTasks);
    host.slowness += weight * (slowness - host.slowness);
  }

  // The time is scaled by the benchmark. The corrected speed comes from `unitMs`, so scaling by it
  // would let the two estimates drift together.
  const unitMs = (tookMs * host.benchmark) / cost;
  if (bag.forecast) learnTime(bag.forecast, task, unitMs, attempt.ownerId);
  if (bag.timedResults > 0) {
    const errorMs = Math.abs(unitMs - (bag.unitMs ?? 0));
    bag.unitErrorMs = fadingMean(bag.unitErrorMs ?? 0, errorMs, bag.timedResults);
  }
  const earlierCost = bag.timedCost * (1 - 1 / BAG_MEMORY);
  bag.timedCost = earlierCost + cost;
  bag.unitMs = ((bag.unitMs ?? 0) * earlierCost + tookMs * host.benchmark) / bag.timedCost;
  bag.timedResults += 1;
}

/** Adds a failed attempt to its host's record, or with -1 takes it off again. */
export function chargeFailure(ledger: Ledger, { task, attempt }: Claim, sign: 1 | -1): void {
  const host = ledger.host(attempt.hostId);
  const tasks = task.cost / meanCost(ledger.bag(task.bagId)) / speedOf(host);
  host.failures = Math.max(0, host.failures + sign);
  host.failedTasks = host.failures === 0 ? 0 : Math.max(0, host.failedTasks + sign * tasks);
}
