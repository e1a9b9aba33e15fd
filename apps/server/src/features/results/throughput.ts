import type { Throughput } from '@tabgrid/core';
import { group, sum } from 'd3-array';
import { getTableColumns, sql } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { tallies } from '../../store/schema/schema.ts';
import { ageSecondsOf, stepSecondsAt, talliesOf } from '../../store/tallies.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';

const INTERVALS = { least: 12, most: 90 };
/** Intervals with fewer tasks than this show chance rather than pace. */
const TASKS_PER_INTERVAL = 4;
const PACE = { windowSeconds: 60, leastSeconds: 3, leastTasks: 10 };

type Tally = typeof tallies.$inferSelect;

export async function throughputOf(backend: Backend, bagId: number): Promise<Throughput> {
  const bag = await findBag(backend.db, bagId);
  const rows = await backend.db
    .select()
    .from(tallies)
    .where(talliesOf(bag.id, 'time'))
    .orderBy(tallies.start);
  const first = rows[0]?.start ?? 0;
  const now = bag.state === 'running' && rows.length > 0 ? ageSecondsOf(bag, backend.now()) : 0;
  const last = Math.max(now, rows.at(-1)?.start ?? 0);
  const intervals = sum(rows, (row) => row.done + row.failed) / TASKS_PER_INTERVAL;
  const wanted = (last - first) / Math.min(INTERVALS.most, Math.max(INTERVALS.least, intervals));
  const stepSeconds = 2 ** Math.ceil(Math.log2(Math.max(wanted, stepSecondsAt(last))));

  const from = first - (first % stepSeconds);
  const intervalOf = (age: number): number => Math.floor((age - from) / stepSeconds);
  const countsOf = (state: 'done' | 'failed'): number[] => {
    const counts = Array.from({ length: rows.length > 0 ? intervalOf(last) + 1 : 0 }, () => 0);
    for (const row of rows)
      counts[intervalOf(row.start)] = (counts[intervalOf(row.start)] ?? 0) + row[state];
    return counts;
  };
  return {
    from: isoTime(bag.createdAt + 1000 * from),
    stepSeconds,
    done: countsOf('done'),
    failed: countsOf('failed'),
  };
}

function paceOf([first, ...rest]: Tally[], age: number): number | undefined {
  if (!first) return undefined;
  // The first tally is left out, because its tasks began at an unknown time before it.
  const seconds = age - first.start - stepSecondsAt(first.start);
  const enough = sum(rest, (row) => row.done + row.failed) >= PACE.leastTasks;
  return enough && seconds >= PACE.leastSeconds
    ? sum(rest, (row) => row.cost) / seconds
    : undefined;
}

/** By bag id: the cost that has lately ended each second, where enough has ended to tell. */
export async function recentPaces(
  { db, now }: Backend,
  running: readonly BagRow[],
): Promise<Map<number, number>> {
  const paces = new Map<number, number>();
  if (running.length === 0) return paces;
  const ageOf = new Map(running.map((bag) => [bag.id, ageSecondsOf(bag, now())]));
  const since = [...ageOf.values()].map((age) =>
    Math.floor(age - Math.max(PACE.windowSeconds, 4 * stepSecondsAt(age))),
  );
  const rows = await db
    .select(getTableColumns(tallies))
    .from(tallies)
    .innerJoin(
      sql`unnest(${listOf(ageOf.keys())}::text::int[], ${listOf(since)}::text::int[]) as wanted (id, since)`,
      sql`${tallies.bagId} = wanted.id and ${tallies.axis} = 'time' and ${tallies.start} >= wanted.since`,
    )
    .orderBy(tallies.start);
  for (const [bagId, recent] of group(rows, (row) => row.bagId)) {
    const pace = paceOf(recent, ageOf.get(bagId) ?? 0);
    if (pace !== undefined) paces.set(bagId, pace);
  }
  return paces;
}
