// Sort-Median: the task whose median completion time over the machines is greatest goes to the
// machine that completes it first.
import type { Assignment, Problem } from './problem.ts';
import { Schedule } from './schedule.ts';
import { Unplanned } from './unplanned.ts';

export function sortMedian(problem: Problem): Assignment[] {
  const schedule = new Schedule(problem);
  const unplanned = new Unplanned(schedule);
  const ends = new Float64Array(problem.ready.length);
  const medianCompletion = (task: number): number => {
    for (let machine = 0; machine < ends.length; machine++) {
      ends[machine] = schedule.completion(task, machine);
    }
    const last = ends.sort().findLastIndex(Number.isFinite);
    return ((ends[Math.floor(last / 2)] ?? 0) + (ends[Math.ceil(last / 2)] ?? 0)) / 2;
  };
  for (;;) {
    const task = unplanned.take('greatest', medianCompletion);
    if (task === undefined) return schedule.plan;
    schedule.assign(task);
  }
}
