import { recallTask } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { taskWasTriedBy } from './conditions.ts';
import { tasks } from './schema/schema.ts';
import type { WorkingSet } from './working-set.ts';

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
