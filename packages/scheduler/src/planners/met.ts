// Minimum Execution Time: each task goes to the machine that runs it fastest, however busy.
import { minIndex } from 'd3-array';
import type { Planner } from './problem.ts';
import { inOrder } from './schedule.ts';

export const met: Planner = (problem) =>
  inOrder(problem, (task, schedule) => minIndex(schedule.times(task)));
