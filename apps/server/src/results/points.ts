// The points of a plot: every result of a small bag, and an even sample of a large one's.
import { type Cell, clipped, type Points, type RowFilter } from '@tabgrid/core';
import { bisectRight, cumsum, mean, range, sum } from 'd3-array';
import { and, gt, sql } from 'drizzle-orm';
import { findBag } from '../bags/find.ts';
import { isAnyOf } from '../database/bulk.ts';
import { type Db, rowsOf } from '../database/database.ts';
import { tallies, tasks } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { tasksOf } from '../store/conditions.ts';
import { cellsIfPassing, QUERY_ROWS, REQUEST_BYTES, sizeOf } from './table.ts';
import { BLOCK_TASKS, talliesOf } from './tallies.ts';
import { type StoredTask, TaskReader } from './task-reader.ts';

const MAX_POINTS = 4_000;
const MEASURED_ROWS = 16;
/** Its multiples never fall into step with a grid's columns, as every n-th row would. */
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

async function* sample(
  { db }: Grid,
  reader: TaskReader,
  bagId: number,
  count: number,
): AsyncGenerator<StoredTask[]> {
  const places = await spreadOver(db, bagId, count);
  const seen = new Set<number>();
  for (const at of range(0, places.length, QUERY_ROWS)) {
    const found = await rowsOf<{ index: number }>(
      db,
      sql`select distinct nearest.index
        from unnest(${sql.param(places.slice(at, at + QUERY_ROWS))}::int[]) as place,
        lateral (select index from ${tasks} where ${tasksOf(bagId, 'done')} and index >= place
          order by index limit 1) as nearest`,
    );
    const fresh = found.map(({ index }) => index).filter((index) => !seen.has(index));
    for (const index of fresh) seen.add(index);
    yield* reader.pages(and(tasksOf(bagId, 'done'), isAnyOf(tasks.index, fresh)), 0);
  }
}

export async function readPoints(
  grid: Grid,
  bagId: number,
  { columns, where }: { columns: string[]; where: RowFilter[] },
): Promise<Points> {
  const bag = await findBag(grid.db, bagId);
  const reader = new TaskReader(grid, bag);
  const done = tasksOf(bagId, 'done');
  const rowBytes = mean(await reader.page(done, 0, MEASURED_ROWS), sizeOf) ?? 1;
  const count = Math.min(MAX_POINTS, Math.ceil(REQUEST_BYTES / rowBytes));
  const whole = bag.done <= count;

  const points: Cell[][] = [];
  let [read, bytes] = [0, 0];
  for await (const page of whole ? reader.pages(done, 0) : sample(grid, reader, bagId, count)) {
    for (const task of page) {
      const cells = cellsIfPassing(task, where);
      if (cells) points.push([task.index, ...columns.map((name) => clipped(cells.get(name)))]);
    }
    read += page.length;
    bytes += sum(page, sizeOf);
    if (bytes > 2 * REQUEST_BYTES) break;
  }
  return { points, read, of: Math.max(read, bag.done) };
}
