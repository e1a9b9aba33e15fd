// Minimum Completion Time: each task goes to the machine that completes it first.
import type { Planner } from './problem.ts';
import { inOrder } from './schedule.ts';

export const mct: Planner = (problem) =>
  inOrder(problem, (task, schedule) => schedule.soonest(task));
