// Each task's time at speed 1, and each host's speed, from the time that hosts spent on the bag.
import type { Attempt } from '@tabgrid/core';
import { group, mean, range, rollup, sum } from 'd3-array';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { attempts, hosts, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

export const MAX_SIZES = 10_000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface Sizes {
  /** In input order. Those not measured are estimated from their cost. */
  seconds: number[];
  measured: number;
  sizesKnown: boolean;
  checkpoints: boolean;
  /** By host id, its time over the time that its benchmark implies. */
  slowness: Map<number, number>;
}

type Effort = Pick<Attempt, 'state' | 'start' | 'progress' | 'verdict'> & { workMs: number };

/**
 * One task from each equal stretch of the bag. The places are uneven, because every n-th row of a
 * parameter grid could have the same value in one column.
 */
function sampledIndexes(total: number): number[] {
  if (total <= MAX_SIZES) return range(total);
  const edge = (i: number): number => Math.floor((i * total) / MAX_SIZES);
  return range(MAX_SIZES).map(
    (i) => edge(i) + Math.floor(((i * GOLDEN_RATIO) % 1) * (edge(i + 1) - edge(i))),
  );
}

function shareOf({ state, start, progress }: Effort): number {
  if (start?.progress === null) return 0;
  return (state === 'finished' ? 1 : (progress ?? 0)) - (start?.progress ?? 0);
}

function taskMs(all: readonly Effort[]): number | undefined {
  const efforts = all.filter(({ state, verdict }) => state !== 'error' && verdict !== 'wrong');
  const workOf = ({ workMs }: Effort): number => workMs;
  const finished = efforts.filter(({ state }) => state === 'finished');
  if (finished.length === 0) return undefined;
  const whole = finished.filter(({ start }) => !start);
  if (whole.length > 0) return mean(whole, workOf);

  // It was handed over. Where the app tells its progress, work done twice is counted once.
  const known = efforts.filter((effort) => shareOf(effort) > 0);
  if (known.length > 0) return sum(known, workOf) / sum(known, shareOf);
  const chain = efforts.filter(({ state }) => state !== 'cancelled');
  return sum(chain, workOf) / finished.length;
}

/** The hosts' own figures have learnt from later bags. As there, a benchmark counts as one result. */
function slownessOf(
  runs: readonly { hostId: number; cost: number; ms: number }[],
): Map<number, number> {
  const meanMs = mean(runs, ({ ms }) => ms) || 1;
  const unitMs = sum(runs, ({ ms }) => ms) / sum(runs, ({ cost }) => cost) || 0;
  return rollup(
    runs,
    (own) => (meanMs + sum(own, ({ ms }) => ms)) / (meanMs + unitMs * sum(own, ({ cost }) => cost)),
    ({ hostId }) => hostId,
  );
}

/** Undefined while no sampled task has a result. `benchmarks` has those that hosts had at the time. */
export async function measureSizes(
  db: Db,
  bag: BagRow,
  benchmarks: ReadonlyMap<number, number>,
): Promise<Sizes | undefined> {
  const indexes = sampledIndexes(bag.total);
  const costs = await db
    .select({ index: tasks.index, cost: tasks.cost })
    .from(tasks)
    .where(and(eq(tasks.bagId, bag.id), isAnyOf(tasks.index, indexes)))
    .orderBy(tasks.index);
  const { taskIndex, state, start, step, progress, verdict, computeMs } = getTableColumns(attempts);
  const rows = await db
    .select({
      ...{ taskIndex, state, start, step, progress, verdict, computeMs },
      hostId: hosts.id,
      benchmark: hosts.benchmark,
    })
    .from(attempts)
    .innerJoin(hosts, eq(hosts.id, attempts.hostId))
    .where(and(eq(attempts.bagId, bag.id), isAnyOf(taskIndex, indexes)));
  const costOf = new Map(costs.map(({ index, cost }) => [index, cost]));
  const timed = rows.map((row) => ({
    ...row,
    cost: costOf.get(row.taskIndex) ?? 1,
    ms: row.computeMs * (benchmarks.get(row.hostId) ?? row.benchmark),
  }));
  const slowness = slownessOf(
    timed.filter(
      ({ state, start, verdict }) => state === 'finished' && !start && verdict !== 'wrong',
    ),
  );
  const effortsOf = group(
    timed.map((row) => ({ ...row, workMs: row.ms / (slowness.get(row.hostId) ?? 1) })),
    (row) => row.taskIndex,
  );

  const sample = costs.map(({ index, cost }) => ({ cost, ms: taskMs(effortsOf.get(index) ?? []) }));
  const measured = sample.filter(({ ms }) => ms !== undefined);
  if (measured.length === 0) return undefined;
  const unitMs = sum(measured, ({ ms }) => ms) / sum(measured, ({ cost }) => cost);
  return {
    seconds: sample.map(({ cost, ms }) => (ms ?? cost * unitMs) / 1000),
    measured: measured.length,
    sizesKnown: costs.some(({ cost }) => cost !== costs[0]?.cost),
    checkpoints: rows.some((row) => row.step > 0 || row.start !== null),
    slowness,
  };
}
