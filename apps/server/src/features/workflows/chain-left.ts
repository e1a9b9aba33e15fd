import { and, max, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { attemptIsLeased, tasksOf } from '../../store/conditions.ts';
import { attempts, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

/** The most cost that must still run in sequence, from any task that runs now. */
export async function chainLeft(db: Db, bag: BagRow): Promise<number> {
  if (!bag.isWorkflow || bag.running === 0) return 0;
  const pathCost = sql`(${tasks.node}::json ->> 'pathCost')::float8`;
  const [row] = await db
    .select({ cost: max(sql`${pathCost} - ${tasks.cost} * coalesce(${attempts.progress}, 0)`) })
    .from(tasks)
    .innerJoin(
      attempts,
      sql`(${attempts.bagId}, ${attempts.taskIndex}) = (${tasks.bagId}, ${tasks.index})`,
    )
    .where(and(tasksOf(bag.id, 'running'), attemptIsLeased));
  return Number(row?.cost ?? 0);
}
