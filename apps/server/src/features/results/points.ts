// The points of a plot: every result of a small bag, and an even sample of a large one's.
import {
  type Cell,
  ColumnName,
  clipped,
  type Points,
  type ResultColumns,
  type RowFilter,
} from '@tabgrid/core';
import { bisectRight, cumsum, mean, range, sort, sum } from 'd3-array';
import { and, gt, sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { reports, tallies, tasks } from '../../store/schema/schema.ts';
import { BLOCK_TASKS, talliesOf } from '../../store/tallies.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';
import type { ResultRow } from './result-row.ts';
import { allCells, cellsIfPassing, doneRowsOf, REQUEST_BYTES, sizeOf } from './table.ts';
import { TaskReader } from './task-reader.ts';

const MAX_POINTS = 4_000;
/** A sample is kept small, because its rows lie far apart on the disk and each costs more to read. */
const SAMPLE_POINTS = 2_000;
const QUERY_PLACES = 500;
const MEASURED_ROWS = 16;
/** Its multiples spread evenly without repeating. Every n-th row could match a parameter grid's period. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** `count` places among the tasks, as dense as the results are. */
async function spreadOver(db: Db, bagId: number, count: number): Promise<number[]> {
  const blocks = await db
    .select({ start: tallies.start, done: tallies.done })
    .from(tallies)
    .where(and(talliesOf(bagId, 'index'), gt(tallies.done, 0)))
    .orderBy(tallies.start);
  const ends = cumsum(blocks, (block) => block.done);
  return range(count).flatMap((nth) => {
    const rank = ((nth * GOLDEN) % 1) * (ends.at(-1) ?? 0);
    const at = bisectRight(ends, rank);
    const block = blocks[at];
    if (!block) return [];
    return block.start + Math.floor((BLOCK_TASKS * (rank - (ends[at - 1] ?? 0))) / block.done);
  });
}

/** The result at or after each place. Each is found by its own descent of the index, whatever the plan. */
async function* sample(db: Db, bag: BagRow, count: number): AsyncGenerator<ResultRow[]> {
  const places = await spreadOver(db, bag.id, count);
  const seen = new Set<number>();
  for (const at of range(0, places.length, QUERY_PLACES)) {
    const found = await rowsOf<ResultRow>(
      db,
      sql`select index, input, output, files::json, null as error from (
          select nearest.*, sum(octet_length(input) + octet_length(output)) over (rows unbounded preceding) as bytes
          from unnest(${sql.param(places.slice(at, at + QUERY_PLACES))}::int[]) as place,
          lateral (
            select index, input, (select output from ${reports} where attempt_id = decided_by) as output,
              (select report.files from ${reports} as report where attempt_id = decided_by) as files
            from ${tasks} where ${doneRowsOf(bag)} and index >= place order by index limit 1
          ) as nearest
        ) as found where bytes <= ${2 * REQUEST_BYTES}`,
    );
    yield found.filter(({ index }) => !seen.has(index) && seen.add(index));
  }
}

type PointQuery = { columns: string[]; where: RowFilter[] };

/** A filter may pass only a few rows of many, so it sees all of them before any is left out. */
async function filteredPoints(
  backend: Backend,
  bag: BagRow,
  { columns, where }: PointQuery,
  signal: AbortSignal,
): Promise<Points> {
  const lotOf = ([index]: Cell[]): number => (Number(index) * GOLDEN) % 1;
  let points: Cell[][] = [];
  let passed = 0;
  for await (const page of allCells(backend, bag, where, signal)) {
    passed += page.length;
    for (const cells of page)
      points.push(['index', ...columns].map((name) => clipped(cells.get(name))));
    if (points.length > MAX_POINTS) points = sort(points, lotOf).slice(0, MAX_POINTS);
  }
  return { points: sort(points, ([index]) => Number(index)), read: points.length, of: passed };
}

const MAX_COLUMNS = 2_000;

/** The columns in the order of their first appearance. Unless `all`, a large bag is only sampled. */
export async function readColumns(
  backend: Backend,
  bagId: number,
  all: boolean,
  signal: AbortSignal,
): Promise<ResultColumns> {
  const bag = await findBag(backend.db, bagId);
  const isWhole = all || bag.done <= 3 * MAX_POINTS;
  const names = new Set<string>();
  let hasFiles = false;
  const pages = isWhole
    ? new TaskReader(backend, bag).pages(doneRowsOf(bag), 0)
    : sample(backend.db, bag, QUERY_PLACES);
  for await (const page of pages) {
    if (signal.aborted) break;
    for (const task of page) {
      hasFiles ||= Boolean(task.files);
      for (const name of cellsIfPassing(task, [])?.keys() ?? [])
        if (names.size < MAX_COLUMNS) names.add(name);
    }
  }
  names.delete('index');
  return {
    columns: [...names].filter((name) => ColumnName.safeParse(name).success),
    hasFiles,
    isWhole,
  };
}

export async function readPoints(
  backend: Backend,
  bagId: number,
  { columns, where }: PointQuery,
  signal: AbortSignal,
): Promise<Points> {
  const bag = await findBag(backend.db, bagId);
  if (where.length > 0) return filteredPoints(backend, bag, { columns, where }, signal);
  const reader = new TaskReader(backend, bag);
  const done = doneRowsOf(bag);
  const rowBytes = mean(await reader.page(done, 0, MEASURED_ROWS), sizeOf) ?? 1;
  const count = Math.min(MAX_POINTS, Math.ceil(REQUEST_BYTES / rowBytes));
  const whole = bag.done <= count;

  const points: Cell[][] = [];
  let [read, bytes] = [0, 0];
  for await (const page of whole
    ? reader.pages(done, 0)
    : sample(backend.db, bag, Math.min(count, SAMPLE_POINTS))) {
    for (const task of page) {
      const cells = cellsIfPassing(task, where);
      if (cells) points.push([task.index, ...columns.map((name) => clipped(cells.get(name)))]);
    }
    read += page.length;
    bytes += sum(page, sizeOf);
    if (bytes > 2 * REQUEST_BYTES) break;
  }
  return { points, read, of: Math.max(read, Math.min(bag.done, reduceIndexOf(bag) ?? bag.done)) };
}
