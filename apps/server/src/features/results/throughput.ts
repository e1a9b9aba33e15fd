import type { Throughput } from '@tabgrid/core';
import { sum } from 'd3-array';
import { and, gte } from 'drizzle-orm';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { tallies } from '../../store/schema/schema.ts';
import { ageSecondsOf, stepSecondsAt, talliesOf } from '../../store/tallies.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';

const STEPS = { least: 12, most: 90 };
/** Steps with fewer tasks than this show chance rather than pace. */
const TASKS_PER_STEP = 4;
const PACE = { windowSeconds: 60, leastSeconds: 3, leastTasks: 10 };

function stepsSince(
  { db }: Backend,
  bag: BagRow,
  from = 0,
): Promise<(typeof tallies.$inferSelect)[]> {
  return db
    .select()
    .from(tallies)
    .where(and(talliesOf(bag.id, 'time'), gte(tallies.start, from)))
    .orderBy(tallies.start);
}

export async function throughputOf(backend: Backend, bagId: number): Promise<Throughput> {
  const bag = await findBag(backend.db, bagId);
  const rows = await stepsSince(backend, bag);
  const first = rows[0]?.start ?? 0;
  const now = bag.state === 'running' && rows.length > 0 ? ageSecondsOf(bag, backend.now()) : 0;
  const last = Math.max(now, rows.at(-1)?.start ?? 0);
  const steps = sum(rows, (row) => row.done + row.failed) / TASKS_PER_STEP;
  const wanted = (last - first) / Math.min(STEPS.most, Math.max(STEPS.least, steps));
  const stepSeconds = 2 ** Math.ceil(Math.log2(Math.max(wanted, stepSecondsAt(last))));

  const from = first - (first % stepSeconds);
  const stepOf = (age: number): number => Math.floor((age - from) / stepSeconds);
  const countsOf = (state: 'done' | 'failed'): number[] => {
    const counts = Array.from({ length: rows.length > 0 ? stepOf(last) + 1 : 0 }, () => 0);
    for (const row of rows)
      counts[stepOf(row.start)] = (counts[stepOf(row.start)] ?? 0) + row[state];
    return counts;
  };
  return {
    from: isoTime(bag.createdAt + 1000 * from),
    stepSeconds,
    done: countsOf('done'),
    failed: countsOf('failed'),
  };
}

/** The cost that has lately ended each second, if enough has ended to tell. */
export async function recentPace(backend: Backend, bag: BagRow): Promise<number | null> {
  const age = ageSecondsOf(bag, backend.now());
  const window = Math.max(PACE.windowSeconds, 4 * stepSecondsAt(age));
  // The work of the first step was done before it, over a time that is not known.
  const [first, ...rest] = await stepsSince(backend, bag, Math.floor(age - window));
  if (!first) return null;
  const seconds = age - first.start - stepSecondsAt(first.start);
  const enough = sum(rest, (row) => row.done + row.failed) >= PACE.leastTasks;
  return enough && seconds >= PACE.leastSeconds ? sum(rest, (row) => row.cost) / seconds : null;
}
