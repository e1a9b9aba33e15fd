import { recallTask } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import { attempts, bags, tasks } from '../database/schema.ts';
import { bagIsLoaded } from '../store/conditions.ts';
import type { WorkingSet } from '../store/working-set.ts';

/** Reopens, in every bag, what is done on the word of an owner caught in this step. */
export async function recallResults(set: WorkingSet): Promise<void> {
  for (const owner of set.recalled) {
    // No index serves this scan. It is rare: only an owner that was proven has unchecked results.
    const workedOn = sql`(${tasks.bagId}, ${tasks.index}) in
      (select ${attempts.bagId}, ${attempts.taskIndex} from ${attempts} where ${eq(attempts.ownerId, owner.id)})`;
    const isKept = sql`${tasks.bagId} in (select ${bags.id} from ${bags} where ${bagIsLoaded})`;
    const where = and(eq(tasks.unchecked, true), workedOn, isKept);
    const suspect = await set.loadTasks({ where });
    for (const task of suspect) recallTask(set, task, owner);
  }
}
