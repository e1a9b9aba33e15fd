// Filters and sorts results. Users' JSON is stored as text, so this is done here and not in SQL, a
// stretch of the bag for each request and in queries short enough for hosts to be served between.
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Cell,
  cellsOf,
  clipped,
  passes,
  type RowFilter,
  type RowPlace,
  readWritten,
  rowOrder,
  type TableRow,
  type TableStretch,
  tableRow,
} from '@tabgrid/core';
import { sum } from 'd3-array';
import { and, lt, type SQL } from 'drizzle-orm';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';
import type { ResultRow } from './result-row.ts';
import { TaskReader } from './task-reader.ts';

const QUERY_ROWS = 1_000;
export const REQUEST_BYTES = 16 * 1024 * 1024;
const REQUEST_ROWS = 10_000;

export interface TableQuery {
  where: RowFilter[];
  sort?: string;
  descending: boolean;
  after?: RowPlace;
  from: number;
  limit: number;
}

/** A reduce's result is no row, and would be counted twice among them. */
export function doneRowsOf(bag: BagRow): SQL | undefined {
  return and(tasksOf(bag.id, 'done'), lt(tasks.index, reduceIndexOf(bag) ?? bag.total));
}

export const sizeOf = ({ input, output }: ResultRow): number =>
  input.length + (output?.length ?? 0);

/** The row's cells, if it passes every filter. */
export function cellsIfPassing(
  { index, input, output }: ResultRow,
  where: readonly RowFilter[],
): Map<string, Cell> | undefined {
  const cells = cellsOf({ input: readWritten(input), output: readWritten(output ?? 'null') });
  cells.set('index', index);
  return where.every((filter) => passes(cells.get(filter.column), filter)) ? cells : undefined;
}

/** The cells of every result that passes the filters. Hosts are served between its pages. */
export async function* allCells(
  backend: Backend,
  bag: BagRow,
  where: readonly RowFilter[],
  signal: AbortSignal,
): AsyncGenerator<Map<string, Cell>[]> {
  for await (const page of new TaskReader(backend, bag).pages(doneRowsOf(bag), 0)) {
    if (signal.aborted) return;
    yield page.flatMap((task) => cellsIfPassing(task, where) ?? []);
    await nextTurn();
  }
}

export async function readTable(
  backend: Backend,
  bagId: number,
  { where, sort, descending, after, from, limit }: TableQuery,
): Promise<TableStretch> {
  const bag = await findBag(backend.db, bagId);
  const reader = new TaskReader(backend, bag);
  const order = rowOrder(descending);
  // With nothing to count or to sort, the rows wanted are simply the next ones.
  const plain = where.length === 0 && sort === undefined;
  const mostRows = plain ? limit : REQUEST_ROWS;
  let next = plain && after ? Math.max(from, Math.min(after.index + 1, bag.total)) : from;
  let rows: TableRow[] = [];
  let [read, bytes, matched] = [0, 0, 0];

  while (read < mostRows && bytes < REQUEST_BYTES) {
    const page = await reader.page(doneRowsOf(bag), next, Math.min(QUERY_ROWS, mostRows - read));
    const last = page.at(-1);
    if (!last) return { rows, matched, read, next: null };
    const worst = rows[limit - 1];
    for (const task of page) {
      const cells = cellsIfPassing(task, where);
      if (!cells) continue;
      matched += 1;
      const place = {
        key: sort === undefined ? null : clipped(cells.get(sort)),
        index: task.index,
      };
      const passed = after && order(place, after) <= 0;
      if (passed || (worst && order(place, worst) >= 0)) continue;
      rows.push({ ...tableRow(place, cells), files: task.files?.length });
    }
    rows = rows.sort(order).slice(0, limit);
    read += page.length;
    bytes += sum(page, sizeOf);
    next = last.index + 1;
  }
  return { rows, matched, read, next };
}
