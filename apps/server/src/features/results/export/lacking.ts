import { type RowRange, spellRanges } from '@tabgrid/core';
import { sum } from 'd3-array';
import { type SQL, sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../../platform/database/database.ts';
import { tasks } from '../../../store/schema/schema.ts';

const NAMED_RANGES = 30;

/** The stretches of indexes below `end` at which no task matches `where`. */
export async function gapsIn(db: Db, where: SQL | undefined, end: number): Promise<RowRange[]> {
  const gaps = await rowsOf<{ first: number; last: number }>(
    db,
    sql`select before + 1 as first, index - 1 as last from (
        select index, coalesce(lag(index) over (order by index), -1) as before
        from (select index from ${tasks} where ${where} and index < ${end} union all select ${end}::integer) as found
      ) as steps where index > before + 1 order by index`,
  );
  return gaps.map(({ first, last }) => [first, last]);
}

export function lackingNote(gaps: readonly RowRange[], total: number): string[] {
  if (gaps.length === 0) return [];
  const count = sum(gaps, ([first, last]) => last - first + 1);
  const named = spellRanges(gaps.slice(0, NAMED_RANGES), ', ');
  const more = gaps.length > NAMED_RANGES ? `, and others up to ${gaps.at(-1)?.[1]}` : '';
  const figures = [count, total].map((each) => each.toLocaleString('en-US')).join(' of the ');
  return [`This export lacks ${figures} rows, which have not finished: ${named}${more}.`];
}
