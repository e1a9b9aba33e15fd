import { recallTask } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { tasks } from '../database/schema.ts';
import { taskWasTriedBy } from '../store/conditions.ts';
import type { WorkingSet } from '../store/working-set.ts';

/** Reopens, in every bag, what is done on the word of an owner caught in this step. */
export async function recallResults(set: WorkingSet): Promise<void> {
  for (const owner of set.recalled) {
    // This scan is rare: only an owner that was proven has unchecked results.
    const suspect = await set.loadTasks({
      where: and(eq(tasks.unchecked, true), taskWasTriedBy(owner.id)),
    });
    for (const task of suspect) recallTask(set, task, owner);
  }
}
