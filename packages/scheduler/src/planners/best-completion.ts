import type { Assignment, Problem } from './problem.ts';
import { Schedule } from './schedule.ts';
import { Unplanned } from './unplanned.ts';

/**
 * Repeatedly takes the task whose best completion time is least or greatest, and plans it there.
 */
export function byBestCompletion(
  problem: Problem,
  which: (planned: number) => 'least' | 'greatest',
): Assignment[] {
  const schedule = new Schedule(problem);
  const unplanned = new Unplanned(schedule);
  const best = (task: number): number => schedule.completion(task, schedule.soonest(task));
  for (;;) {
    const task = unplanned.take(which(schedule.plan.length), best);
    if (task === undefined) return schedule.plan;
    schedule.assign(task);
  }
}
