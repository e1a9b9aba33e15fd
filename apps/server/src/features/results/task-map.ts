import { Refusal, type TaskMap } from '@tabgrid/core';
import { and, gte, lt, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { rowsOf } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { onCores } from '../../store/on-cores.ts';
import { tallies, tasks } from '../../store/schema/schema.ts';
import { BLOCK_TASKS, talliesOf } from '../../store/tallies.ts';
import { findBag } from '../bags/find.ts';

const MAX_CELLS = 1024;
/** Up to this size cells are counted from the tasks, and larger ones from the tallies. */
const MAX_COUNTED_CELL = 8;

type Counts = { cell: number } & Partial<Record<'done' | 'running' | 'failed', number>>;

/** The range is widened to whole cells. */
export async function taskMap(
  { db }: Backend,
  bagId: number,
  range: { from: number; to?: number },
): Promise<TaskMap> {
  const { total } = await findBag(db, bagId);
  const end = Math.min(range.to ?? total, total);
  if (range.from >= end) {
    throw new Refusal(`No task is in that range. Bag ${bagId} has tasks 0 to ${total - 1}.`);
  }
  const fitting = 2 ** Math.ceil(Math.log2(Math.max(1, (end - range.from) / MAX_CELLS)));
  const tasksPerCell = fitting > MAX_COUNTED_CELL ? Math.max(fitting, BLOCK_TASKS) : fitting;
  const from = range.from - (range.from % tasksPerCell);
  const length = Math.ceil((end - from) / tasksPerCell);
  const to = Math.min(total, from + length * tasksPerCell);

  const cell = (at: SQL | PgColumn): SQL => sql`(${at} - ${from}::int) / ${tasksPerCell}::int`;
  const inRange = (at: PgColumn): SQL | undefined => and(gte(at, from), lt(at, to));
  const ended =
    tasksPerCell < BLOCK_TASKS
      ? sql`select ${cell(tasks.index)} as cell,
          count(*) filter (where state = 'done')::int as done,
          count(*) filter (where state = 'failed')::int as failed
        from ${tasks} where ${and(tasksOf(bagId), inRange(tasks.index))} group by 1`
      : sql`select ${cell(tallies.start)} as cell, sum(done)::int as done, sum(failed)::int as failed
        from ${tallies} where ${and(talliesOf(bagId, 'index'), inRange(tallies.start))} group by 1`;
  const running = sql`select ${cell(sql`task_index`)} as cell, count(distinct task_index)::int as running
    from ${onCores} where bag_id = ${bagId} and task_index >= ${from} and task_index < ${to} group by 1`;

  const zeros = (): number[] => Array.from({ length }, () => 0);
  const map = { from, to, tasksPerCell, done: zeros(), running: zeros(), failed: zeros() };
  // One statement, so that no task is seen both running and done.
  const both = sql`select * from (${ended}) as ended full join (${running}) as now using (cell)`;
  for (const counts of await rowsOf<Counts>(db, both)) {
    for (const state of ['done', 'running', 'failed'] as const)
      map[state][counts.cell] = counts[state] ?? 0;
  }
  return map;
}
