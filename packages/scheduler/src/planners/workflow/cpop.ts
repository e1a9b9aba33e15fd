// CPOP (Topcuoglu, Hariri and Wu, 2002): by the longest path through each task. The critical path
// runs on the one machine that ends it first, and every other task where it ends first.
import { greatest, minIndex, sum } from 'd3-array';
import type { GraphPlanner } from './graph.ts';
import { listSchedule } from './list-schedule.ts';
import { Ranks } from './ranks.ts';

export const cpop: GraphPlanner = (problem) => {
  const { expected, parents, ready } = problem;
  const ranks = new Ranks(problem);
  const priority = (task: number): number => ranks.down(task) + ranks.up(task);

  const path = new Set<number>();
  const entries = ranks.order.filter((task) => parents[task]?.length === 0);
  for (let task = greatest(entries, priority); task !== undefined; ) {
    path.add(task);
    task = ranks.criticalChild(task);
  }
  const ends = ready.map((free, machine) => free + sum(path, (task) => expected[task]?.[machine]));
  const chosen = minIndex(ends);

  return listSchedule(problem, ranks, {
    priority,
    slot: (task, table) =>
      path.has(task) && Number.isFinite(ends[chosen])
        ? table.inserted(task, chosen)
        : table.best(task),
  });
};
