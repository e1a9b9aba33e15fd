// Gives each row a second that no other row of this server has, so that two batches of a program
// that is seeded by the time are not the same numbers twice.
import { type ClockRun, nearestFreeSeconds, startSecondsOf } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { clockSpans } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

const CLOCKS_LOCK = 0x7461_6202;

/** The first of `count` seconds in a row, as near to `wanted` as are free. */
export async function reserveSeconds(tx: Db, wanted: number, count: number): Promise<number> {
  await tx.execute(sql`select pg_advisory_xact_lock(${CLOCKS_LOCK})`);
  const taken = await tx.select().from(clockSpans);
  const start = nearestFreeSeconds(taken, wanted, count);
  const end = start + count;
  // Spans that touch become one, which keeps the table short.
  const before = taken.find((span) => span.end === start);
  const after = taken.find((span) => span.start === end);
  const merged = { start: before?.start ?? start, end: after?.end ?? end };
  await tx
    .delete(clockSpans)
    .where(sql`${clockSpans.start} >= ${merged.start} and ${clockSpans.end} <= ${merged.end}`);
  await tx.insert(clockSpans).values(merged);
  return start;
}

/** The clock of a bag that grows to this many rows. */
export async function extendedClock(
  tx: Db,
  { clock, clockRows }: BagRow,
  rows: number,
): Promise<Pick<BagRow, 'clock' | 'clockRows'>> {
  if (rows <= clockRows) return { clock, clockRows };
  // A bag that grows by one row at a time doubles its seconds, so that its clock has few runs.
  const count = Math.max(rows - clockRows, clockRows);
  const next = startSecondsOf(clock, clockRows);
  const seconds = await reserveSeconds(tx, next, count);
  const run: ClockRun[] = seconds === next ? [] : [{ index: clockRows, seconds }];
  return { clock: [...clock, ...run], clockRows: clockRows + count };
}
