import { bagViolations, taskViolations } from '@tabgrid/core';
import { reports } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { transact } from '../store/transact.ts';

/** Every invariant that the database breaks. */
export function violations(grid: Grid): Promise<string[]> {
  return transact(grid, async (set) => {
    const tasks = await set.loadTasks({ where: undefined });
    const bags = (await set.loadBags(undefined)).filter((bag) => bag.loadingAt === null);
    const reported = new Set(
      (await set.tx.select({ id: reports.attemptId }).from(reports)).map((r) => r.id),
    );
    const unreported = tasks
      .flatMap((task) => task.attempts)
      .filter(({ id, state }) => reported.has(id) !== (state === 'finished' || state === 'error'));
    return [
      ...tasks.flatMap((task) => taskViolations(set, task)),
      ...bags.flatMap((bag) =>
        bagViolations(
          bag,
          tasks.filter((task) => task.bagId === bag.id),
        ),
      ),
      ...unreported.map(({ id }) => `attempt ${id}: has a report exactly when it reported`),
    ];
  });
}
