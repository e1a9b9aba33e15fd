// Sort-Median: the task whose median completion
// time over the machines is greatest goes to the machine that completes it first.
import { median, minIndex } from 'd3-array';
import type { Assignment, Problem } from './problem.ts';

export function sortMedian({ expected, ready }: Problem): Assignment[] {
  const free = [...ready];
  const unplanned = new Map(expected.entries());
  const plan: Assignment[] = [];

  while (unplanned.size > 0) {
    let worst = { task: -1, median: Number.NEGATIVE_INFINITY, completions: free };
    for (const [task, times] of unplanned) {
      const completions = times.map((time, machine) => time + (free[machine] ?? 0));
      const middle = median(completions.filter(Number.isFinite));
      if (middle === undefined) unplanned.delete(task);
      else if (middle > worst.median) worst = { task, median: middle, completions };
    }
    if (!unplanned.delete(worst.task)) break;

    const machine = minIndex(worst.completions);
    const end = worst.completions[machine] ?? 0;
    plan.push({ task: worst.task, machine, start: free[machine] ?? 0, end });
    free[machine] = end;
  }
  return plan;
}
