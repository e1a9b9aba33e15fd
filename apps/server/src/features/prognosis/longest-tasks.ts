import { sql } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import type { BagRow } from '../../store/working-set.ts';

/** Most policies put the longest tasks at the head of each queue, so these few hold the longest. */
const SAMPLED_TASKS = 256;

/** By bag id, where its tasks' costs differ: the most cost that is left of one unfinished task. */
export async function longestTasks(
  db: Db,
  running: readonly BagRow[],
): Promise<Map<number, number>> {
  const ids = running.filter((bag) => bag.totalCost !== bag.total).map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const head = sql`order by rank, turn limit ${SAMPLED_TASKS}`;
  // An attempt that reports no progress is taken to be as far along as its time suggests.
  const rows = await rowsOf<{ id: number; cost: number | null }>(
    db,
    sql`select id, (
        select max(cost * (1 - (
          select coalesce(max(coalesce(progress, least(1, compute_ms / greatest(1, expected_ms)))), 0)
          from attempts
          where bag_id = wanted.id and task_index = tasks.index and state <> 'finished' and not annulled
            and (progress is not null or state = 'leased'))))
        from tasks where bag_id = wanted.id and index = any(array(
          (select index from offers where bag_id = wanted.id ${head}) union all
          (select index from tasks where bag_id = wanted.id and state = 'running' ${head}) union all
          (select index from tasks
            where bag_id = wanted.id and state = 'waiting' and state_since > 0 ${head})))) as cost
      from unnest(${listOf(ids)}::text::int[]) as wanted (id)`,
  );
  return new Map(rows.map(({ id, cost }) => [id, cost ?? 0]));
}
