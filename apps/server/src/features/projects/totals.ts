// What volunteers have done for a project. Deleting a bag does not undo their work, so it stays counted.
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { bagIsReady } from '../../store/conditions.ts';
import { clearedWork } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

function totalOf(ofBags: SQL, ofCleared: SQL): SQL<number> {
  return sql`((select coalesce(sum(${ofBags}), 0) from bags
      where bags.project_id = projects.id and ${bagIsReady})
    + coalesce((select ${ofCleared} from cleared_work where project_id = projects.id), 0))`.mapWith(
    Number,
  );
}

/** For a query on `projects`. */
export const projectTotals = {
  tasksDone: totalOf(sql`done`, sql`tasks_done`),
  computeMs: totalOf(sql`compute_ms`, sql`compute_ms`),
};

/** Call this in the transaction that dooms the bag. */
export async function keepTotalsOf(tx: Db, { projectId, done, computeMs }: BagRow): Promise<void> {
  await tx
    .insert(clearedWork)
    .values({ projectId, tasksDone: done, computeMs })
    .onConflictDoUpdate({
      target: clearedWork.projectId,
      set: {
        tasksDone: sql`${clearedWork.tasksDone} + ${done}`,
        computeMs: sql`${clearedWork.computeMs} + ${computeMs}`,
      },
    });
}
