import { Refusal, type ResultFormat, RowCount } from '@tabgrid/core';
import { and, gte, isNotNull, lt, not, or, type SQL, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import { findBag } from '../bags/find.ts';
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

async function beforeFirst({ db }: Backend, where: SQL | undefined): Promise<SQL | undefined> {
  const [first] = await db
    .select({ index: tasks.index })
    .from(tasks)
    .where(where)
    .orderBy(tasks.index)
    .limit(1);
  return first && lt(tasks.index, first.index);
}

/**
 * A bag that is deleted or retried meanwhile simply runs out of rows, which must not pass for all of
 * them. The error breaks the connection, so that the reply has no proper end.
 */
async function* checked(
  { db }: Backend,
  bagId: number,
  text: AsyncIterable<string>,
  count: RowCount,
): AsyncGenerator<string> {
  for await (const piece of text) {
    count.add(piece);
    yield piece;
  }
  await findBag(db, bagId);
  if (count.shortfall) throw new Refusal(count.shortfall, 'conflict');
}

export async function exportResults(
  backend: Backend,
  bagId: number,
  { format, from, settled, provenance }: ExportOptions,
): Promise<AsyncGenerator<string>> {
  const bag = await findBag(backend.db, bagId);
  const reader = new TaskReader(backend, bag);
  const finished = sql`(${tasks.state} in ('done', 'failed'))`;
  // A child starts over if an ancestor is recalled, and that may be any row.
  const revocable = or(isNotNull(tasks.uncheckedBy), isNotNull(tasks.parents));
  const unsettled = and(
    tasksOf(bagId),
    gte(tasks.index, from),
    or(not(finished), bag.finishedAt === null ? revocable : undefined),
  );
  // Rows that are added from now on may finish out of order.
  const known = lt(tasks.index, bag.total);
  const where = and(
    or(finished, isNotNull(tasks.doubted)),
    known,
    settled ? await beforeFirst(backend, unsettled) : undefined,
  );
  const pages = (): Pages => reader.pages(where, from);
  const annotate = provenance ? (all: Pages) => withProvenance(backend.db, bag, all) : undefined;
  const text =
    format === 'csv' ? toCsv(pages, annotate) : toJsonLines(annotate?.(pages()) ?? pages());
  const isWhole = bag.finishedAt !== null && from === 0 && !settled;
  const count = new RowCount(bagId, format, isWhole ? bag.done + bag.failed : 0);
  return checked(backend, bagId, text, count);
}
