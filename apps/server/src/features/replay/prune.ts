import { sql } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { bags } from '../../store/schema/schema.ts';
import { FOR_EVER } from './timelines.ts';

/** The times at which the server began and ceased to have an open bag, in turn. */
async function readBusyTimes({ db }: Backend): Promise<number[]> {
  const lives = await db
    .select({ from: bags.createdAt, until: bags.finishedAt })
    .from(bags)
    .orderBy(bags.createdAt);
  const edges: number[] = [];
  for (const { from, until } of lives) {
    const end = Math.max(from, until ?? FOR_EVER);
    if (from > (edges.at(-1) ?? -1)) edges.push(from, end);
    else edges.push(Math.max(edges.pop() as number, end));
  }
  return edges;
}

/** Deletes the periods in which no bag that still exists was open. No replay can need them. */
export async function pruneHistory(backend: Backend): Promise<void> {
  const now = backend.now();
  const edges = sql`${listOf(await readBusyTimes(backend))}::text::float8[]`;
  await backend.db.execute(sql`
    delete from history using (
      select subject, subject_id, until, width_bucket(until, ${edges}) as last,
        width_bucket(coalesce(lag(until) over (partition by subject, subject_id order by until), 0),
          ${edges}) as first
      from history where until < ${now}
    ) as periods
    where (history.subject, history.subject_id, history.until)
      = (periods.subject, periods.subject_id, periods.until)
      and first = last and last % 2 = 0`);
}
