// Reads what held of some records while a bag ran. `store/history.ts` writes it.
import { bisector, group } from 'd3-array';
import { sql } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import type { Facts, Period, Subject } from '../../store/history.ts';

/** From a bag's first lease to its end, or to now. */
export interface Run {
  start: number;
  end: number;
}

/** In order. The first period holds at the run's start, and the last at its end. */
export type Timeline<S extends Subject> = Period<S>[];

export const FOR_EVER = Number.POSITIVE_INFINITY;
const byEnd = bisector(({ until }: { until: number }) => until);

export function factsAt<S extends Subject>(timeline: Timeline<S>, time: number): Facts[S] {
  const at = Math.min(byEnd.right(timeline, time), timeline.length - 1);
  return (timeline[at] as Period<S>).facts;
}

/** The times within the run at which a period begins. */
export function turnsOf<S extends Subject>(timeline: Timeline<S>): number[] {
  return timeline.slice(0, -1).map(({ until }) => until);
}

/** `latest` gives the periods that a record's own row stands for. */
export async function readTimelines<S extends Subject, Row extends { id: number }>(
  db: Db,
  subject: S,
  records: readonly Row[],
  { start, end }: Run,
  latest: (record: Row) => Period<S>[],
): Promise<(record: Row) => Timeline<S>> {
  const own = sql`select until, facts from history
    where subject = ${subject} and subject_id = given.id`;
  const rows = await rowsOf<{ id: number; until: number; facts: string | null }>(
    db,
    sql`select id, until, facts
    from unnest(${listOf(new Set(records.map(({ id }) => id)))}::text::int[]) as given (id), lateral (
      (${own} and until > ${start} and until < ${end})
      union all (${own} and until > ${start} and until >= ${end} order by until limit 1)
    ) as periods order by until`,
  );
  const rowsById = group(rows, ({ id }) => id);

  return (record) => {
    const periods: Timeline<S> = (rowsById.get(record.id) ?? []).map(({ until, facts }) => ({
      until,
      facts: JSON.parse(facts ?? 'null'),
    }));
    for (const period of latest(record)) {
      const knownUntil = periods.at(-1)?.until ?? start;
      if (period.until > knownUntil && (periods.length === 0 || knownUntil < end))
        periods.push(period);
    }
    return periods;
  };
}
