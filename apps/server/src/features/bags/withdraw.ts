import { withdrawTask } from '@tabgrid/core';
import { and } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { loadBag } from './find.ts';

/** Returns those of the tasks that no host had been given, and that now will not run. */
export async function withdrawTasks(
  backend: Backend,
  bagId: number,
  indexes: number[],
): Promise<number[]> {
  const withdrawn: number[] = [];
  for (let at = 0; at < indexes.length; at += backend.rules.pageTasks) {
    const page = indexes.slice(at, at + backend.rules.pageTasks);
    const ended = await transact(backend, async (set) => {
      if ((await loadBag(set, bagId)).state === 'cancelled') return [];
      const found = await set.loadTasks({ where: and(tasksOf(bagId), isAnyOf(tasks.index, page)) });
      return found.filter((task) => withdrawTask(set, task));
    });
    withdrawn.push(...ended.map(({ index }) => index));
  }
  return withdrawn;
}
