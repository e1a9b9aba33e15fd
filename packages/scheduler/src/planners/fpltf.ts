// Fastest Processor to Largest Task First: the largest task goes to the machine that completes it
// first. A task's size is its mean time over the machines that may run it.
import { mean, sort } from 'd3-array';
import type { Assignment, Problem } from './problem.ts';
import { Schedule } from './schedule.ts';

export function fpltf(problem: Problem): Assignment[] {
  const schedule = new Schedule(problem);
  const sized = schedule.tasks.map((task) => ({
    task,
    size: mean(schedule.times(task).filter(Number.isFinite)) ?? 0,
  }));
  for (const { task } of sort(sized, ({ size }) => -size)) schedule.assign(task);
  return schedule.plan;
}
