// HEFT (Topcuoglu, Hariri and Wu, 2002): by upward rank, each task into the gap that ends it first.
import type { GraphPlanner } from './graph.ts';
import { listSchedule } from './list-schedule.ts';
import { Ranks } from './ranks.ts';

export const heft: GraphPlanner = (problem) => {
  const ranks = new Ranks(problem);
  return listSchedule(problem, ranks, {
    priority: (task) => ranks.up(task),
    slot: (task, table) => table.best(task),
  });
};
