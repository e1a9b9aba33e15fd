import { and, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { attemptIsLeased } from '../../store/conditions.ts';
import { attempts, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

/** By the id of each workflow: the most cost that must still run in sequence, from any running task. */
export async function chainsLeft(db: Db, listed: readonly BagRow[]): Promise<Map<number, number>> {
  const ids = listed.filter((bag) => bag.isWorkflow && bag.running > 0).map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const pathCost = sql`(${tasks.node}::json ->> 'pathCost')::float8`;
  const rows = await db
    .select({
      bagId: tasks.bagId,
      cost: sql`max(${pathCost} - ${tasks.cost} * coalesce(${attempts.progress}, 0))`.mapWith(
        Number,
      ),
    })
    .from(tasks)
    .leftJoin(
      attempts,
      sql`(${attempts.bagId}, ${attempts.taskIndex}) = (${tasks.bagId}, ${tasks.index})
        and ${attemptIsLeased}`,
    )
    .where(and(isAnyOf(tasks.bagId, ids), sql`${tasks.state} = 'running'`))
    .groupBy(tasks.bagId);
  return new Map(rows.map(({ bagId, cost }) => [bagId, cost]));
}
