// The time that a bag has left, if the hosts that are present stay.
import { type BagStatus, meanCost, unitMsLeft } from '@tabgrid/core';
import type { BagRow } from '../../store/working-set.ts';
import type { Capacity } from '../hosts/census.ts';

/** Hosts' speeds vary, so an ETA stays uncertain even when the tasks' times are well known. */
const LEAST_DOUBT = 0.1;
/** For tasks shorter than this, requests take most of the time, so task times cannot give the ETA. */
const BRIEF_MS = 1_000;

export interface Means {
  progress: number;
  capacity: Capacity;
  /** The bag's share of that capacity. */
  share: number;
  /** The cost that is left of a workflow's longest chain. */
  chainCost: number;
}

/** The time that it takes to run each unfinished task `runs` times, with no pause between. */
export function workSeconds(
  bag: BagRow,
  { progress, capacity, share, chainCost }: Means,
  runs = 1,
): number | null {
  if (bag.state === 'done') return 0;
  const unitMs = unitMsLeft(bag);
  if (bag.state !== 'running' || unitMs === null || capacity.cores === 0) return null;
  const cores = Math.min(capacity.cores * share, runs * (bag.total - bag.done - bag.failed));
  const costPerCore = Math.max((runs * (1 - progress) * bag.totalCost) / cores, chainCost);
  return (costPerCore * unitMs) / (capacity.speed / capacity.cores) / 1000;
}

/** Two standard errors: of the mean that was measured, and of the mean of the tasks that are left. */
function doubtOf({ unitMs, unitErrorMs, timedResults, total, done, failed }: BagRow): number {
  const spread = unitMs && unitErrorMs !== null ? unitErrorMs / unitMs : 1;
  const left = Math.max(1, total - done - failed);
  return 1 + LEAST_DOUBT + 2 * spread * Math.sqrt(1 / Math.max(1, timedResults) + 1 / left);
}

/**
 * `pace` is the cost that has lately ended each second, which has copies and waiting in it. The range
 * holds the times by work and by pace, and is widened by what is not known of the tasks' times.
 */
export function etaOf(
  bag: BagRow,
  means: Means,
  runs: number,
  pace: number | null,
): Pick<BagStatus, 'etaSeconds' | 'etaRange'> {
  const byWork = workSeconds(bag, means, runs);
  if (byWork === null) return { etaSeconds: null, etaRange: null };
  const byPace = pace ? ((1 - means.progress) * bag.totalCost) / pace : byWork;
  const isBrief = (unitMsLeft(bag) ?? 0) * meanCost(bag) < BRIEF_MS;
  const etaSeconds = isBrief ? Math.max(byWork, byPace) : byWork;
  const doubt = doubtOf(bag);
  // At the end some cores stand idle, while the others run one task more.
  const lastSeconds = bag.state === 'done' ? 0 : ((unitMsLeft(bag) ?? 0) * meanCost(bag)) / 1000;
  return {
    etaSeconds,
    etaRange: {
      lowSeconds: Math.min(etaSeconds, byPace) / doubt,
      highSeconds: Math.max(etaSeconds, byPace) * doubt + lastSeconds,
    },
  };
}
