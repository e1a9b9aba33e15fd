// XSufferage: one task at a time, the one that would lose most without its best site. Sufferage
// misses that loss when a site has two good machines. Cached files show in the expected times.
import { greatest } from 'd3-array';
import type { Assignment, Problem } from './problem.ts';
import { Schedule } from './schedule.ts';
import { sufferingOf } from './suffering.ts';

/** `onAssign` may change the expected times, as a file that is on its way to a machine does. */
export function xsufferage(
  problem: Problem,
  onAssign?: (task: number, machine: number) => void,
): Assignment[] {
  const schedule = new Schedule(problem);
  const unplanned = new Set(schedule.tasks);
  for (;;) {
    const claims = [...unplanned].map((task) => sufferingOf(schedule, task, problem.sites));
    const worst = greatest(claims, ({ loss }) => loss);
    if (!worst) return schedule.plan;
    schedule.assign(worst.task, worst.machine);
    onAssign?.(worst.task, worst.machine);
    unplanned.delete(worst.task);
  }
}
