import {
  type ExportKind,
  Refusal,
  RowCount,
  type RowRange,
  readRanges,
  readWritten,
  showValue,
} from '@tabgrid/core';
import { bisector } from 'd3-array';
import { and, between, eq, gte, isNotNull, isNull, lt, not, or, type SQL, sql } from 'drizzle-orm';
import { reduceIndexOf } from '../../../store/apps.ts';
import type { Backend } from '../../../store/backend.ts';
import { tasksOf } from '../../../store/conditions.ts';
import { tasks } from '../../../store/schema/schema.ts';
import type { BagRow } from '../../../store/working-set.ts';
import { findBag } from '../../bags/find.ts';
import { withProvenance } from '../provenance.ts';
import type { Pages } from '../result-row.ts';
import { TaskReader } from '../task-reader.ts';
import { csvWriter } from './csv.ts';
import { toJsonLines } from './json-lines.ts';
import { gapsIn, lackingNote } from './lacking.ts';
import { parquetWriter } from './parquet.ts';
import { type SheetWriter, sheetOf } from './sheet.ts';
import { xlsxWriter } from './xlsx.ts';

export interface ExportOptions extends ExportKind {
  from: number;
  /** Only the rows in these ranges. */
  rows?: string;
  /** Stop before the first task that is unfinished, or could change in a bag that is still going. */
  settled: boolean;
  /** Pass over such tasks instead. */
  unordered?: boolean;
  provenance: boolean;
  flatten?: boolean;
  bom?: boolean;
}

export interface Export {
  /** What the user should be told of it. */
  notes: string[];
  bytes: AsyncGenerator<Uint8Array>;
}

const SHOWN_CHARACTERS = 200;
const FINISHED = sql`(${tasks.state} in ('done', 'failed'))`;

/** A child starts over if an ancestor is recalled, and that may be any row. */
function isFinal(bag: BagRow): SQL {
  if (bag.finishedAt !== null) return FINISHED;
  return and(FINISHED, isNull(tasks.uncheckedBy), isNull(tasks.parents)) as SQL;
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

/** Leaves out rows that have finished since `gaps` were found, so that the note on them stays true. */
async function* outside(gaps: readonly RowRange[], pages: Pages): Pages {
  const { left } = bisector(([, last]: RowRange) => last);
  for await (const page of pages) {
    yield page.filter(({ index }) => index < (gaps[left(gaps, index)]?.[0] ?? Infinity));
  }
}

/**
 * A bag that is deleted or retried meanwhile simply runs out of rows, which must not pass for all of
 * them. The error breaks the connection, so that the reply has no proper end.
 */
async function* checked(
  { db }: Backend,
  bagId: number,
  pieces: AsyncIterable<string | Uint8Array>,
  count: RowCount,
): AsyncGenerator<Uint8Array> {
  for await (const piece of pieces) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    count.add(bytes);
    yield bytes;
  }
  await findBag(db, bagId);
  if (count.shortfall) throw new Refusal(count.shortfall, 'conflict');
}

/** A binary file's end is written only if all of its rows came. */
async function* counted<Row>(pages: AsyncIterable<Row[]>, expected: number): AsyncGenerator<Row[]> {
  let count = 0;
  for await (const page of pages) {
    count += page.length;
    yield page;
  }
  if (count < expected) throw new Refusal('The results changed during the export.', 'conflict');
}

async function reduceNote(reader: TaskReader, index: number): Promise<string[]> {
  const [task] = await reader.page(and(eq(tasks.index, index), FINISHED), index);
  if (!task) return [];
  const text = task.error
    ? `an error: ${task.error.message}`
    : showValue(readWritten(task.output ?? 'null'));
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  return [`The reduce is not among these rows, and --reduced exports it. It gave ${shown}`];
}

export async function exportResults(
  backend: Backend,
  bagId: number,
  options: ExportOptions,
): Promise<Export> {
  const { format, from, rows, settled, unordered, reduced, provenance, flatten, bom } = options;
  const bag = await findBag(backend.db, bagId);
  const reader = new TaskReader(backend, bag);
  const reduceIndex = reduceIndexOf(bag);
  if (reduced && reduceIndex === null) throw new Refusal(`Bag ${bagId} has no reduce.`);
  const leftOut = reduced || format === 'jsonl' ? null : reduceIndex;
  // Rows that are added from now on may finish out of order.
  const end = leftOut ?? bag.total;
  const start = Math.max(from, reduced ? end - 1 : 0);
  const ranges = rows === undefined ? [] : readRanges(rows);
  const unsettled = and(tasksOf(bagId), gte(tasks.index, start), not(isFinal(bag)));
  const where = and(
    unordered ? isFinal(bag) : or(FINISHED, isNotNull(tasks.doubted)),
    lt(tasks.index, end),
    or(...ranges.map(([first, last]) => between(tasks.index, first, Math.min(last, end)))),
    settled ? await beforeFirst(backend, unsettled) : undefined,
  );
  const isAll = start === 0 && !settled && rows === undefined;
  const gaps =
    isAll && bag.state !== 'done' ? await gapsIn(backend.db, and(tasksOf(bagId), where), end) : [];
  const notes = [
    ...lackingNote(gaps, end),
    ...(leftOut === null ? [] : await reduceNote(reader, leftOut)),
  ];
  const pages = (): Pages => outside(gaps, reader.pages(where, start));
  const addProvenance = provenance
    ? (all: Pages) => withProvenance(backend.db, bag, all)
    : undefined;
  const expected =
    isAll && bag.finishedAt !== null ? Math.min(end, bag.done + bag.failed - (bag.total - end)) : 0;
  const count = new RowCount(bagId, format, expected);
  if (format === 'jsonl') {
    const lines = toJsonLines(addProvenance?.(pages()) ?? pages());
    return { notes, bytes: checked(backend, bagId, lines, count) };
  }
  const writer: SheetWriter = { csv: csvWriter, xlsx: xlsxWriter, parquet: parquetWriter }[format](
    bom,
  );
  const sheet = await sheetOf(pages, { flatten, addProvenance, see: writer.see });
  const written = writer.write({ ...sheet, pages: counted(sheet.pages, expected) });
  return {
    notes: [...notes, ...written.notes],
    bytes: checked(backend, bagId, written.bytes, count),
  };
}
