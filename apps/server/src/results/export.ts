import type { ResultFormat } from '@tabgrid/core';
import { and, eq, gte, isNotNull, lt, lte, not, or, type SQL, sql } from 'drizzle-orm';
import { findBag } from '../bags/find.ts';
import { tasks } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { tasksOf } from '../store/conditions.ts';
import { transact } from '../store/transact.ts';
import { type Pages, toCsv, toJsonLines } from './formats.ts';
import { withProvenance } from './provenance.ts';
import { TaskReader } from './task-reader.ts';

export interface ExportOptions {
  format: ResultFormat;
  from: number;
  /** Stop before the first task that is unfinished, or could change in a bag that is still going. */
  settled: boolean;
  provenance: boolean;
}

async function beforeFirst({ db }: Grid, where: SQL | undefined): Promise<SQL | undefined> {
  const [first] = await db
    .select({ index: tasks.index })
    .from(tasks)
    .where(where)
    .orderBy(tasks.index)
    .limit(1);
  return first && lt(tasks.index, first.index);
}

/** A bag that is deleted meanwhile simply runs out of rows, which must not pass for all of them. */
async function* unlessDeleted(
  { db }: Grid,
  bagId: number,
  text: AsyncIterable<string>,
): AsyncGenerator<string> {
  yield* text;
  await findBag(db, bagId);
}

export async function exportResults(
  grid: Grid,
  bagId: number,
  { format, from, settled, provenance }: ExportOptions,
): Promise<AsyncGenerator<string>> {
  const bag = await findBag(grid.db, bagId);
  const reader = new TaskReader(grid, bag);
  // CSV reads the rows twice, so both passes leave out what finishes after this turn at the ledger.
  const startedAt = await transact(grid, async (set) => set.now);
  const finished = sql`(${tasks.state} in ('done', 'failed') and ${lte(tasks.stateSince, startedAt)})`;
  // A child starts over if an ancestor is recalled, and that may be any row.
  const revocable = or(eq(tasks.unchecked, true), isNotNull(tasks.parents));
  const unsettled = and(
    tasksOf(bagId),
    gte(tasks.index, from),
    or(not(finished), bag.finishedAt === null ? revocable : undefined),
  );
  const where = and(finished, settled ? await beforeFirst(grid, unsettled) : undefined);
  const pages = (): Pages => reader.pages(where, from);
  const annotate = provenance ? (all: Pages) => withProvenance(grid.db, bag, all) : undefined;
  const text =
    format === 'csv' ? toCsv(pages, annotate) : toJsonLines(annotate?.(pages()) ?? pages());
  return unlessDeleted(grid, bagId, text);
}
