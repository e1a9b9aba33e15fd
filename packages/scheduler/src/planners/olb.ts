// Opportunistic Load Balancing: each task goes to the machine that is free first.
import { minIndex } from 'd3-array';
import type { Planner } from './problem.ts';
import { inOrder } from './schedule.ts';

export const olb: Planner = (problem) =>
  inOrder(problem, (task, schedule) =>
    minIndex(schedule.times(task), (time, machine) =>
      Number.isFinite(time) ? schedule.free[machine] : undefined,
    ),
  );
