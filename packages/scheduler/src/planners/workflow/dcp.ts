// Dynamic Critical Path (Kwok and Ahmad, 1996): the critical path is taken from the plan so far, and
// a machine is chosen with the task's critical child in mind. The original has as many equal machines
// as it wants, and may place a task before its parents. Here parents come first, and the task's end
// stands for its start, since machines differ.
import type { GraphPlanner } from './graph.ts';
import { listSchedule } from './list-schedule.ts';
import { Ranks } from './ranks.ts';

export const dcp: GraphPlanner = (problem) => {
  const ranks = new Ranks(problem);
  return listSchedule(problem, ranks, {
    priority: (task, table) => table.arrival(task) + ranks.up(task),
    slot(task, table) {
      const child = ranks.criticalChild(task);
      if (child === undefined) return table.best(task);
      return table.best(task, ({ machine, end }) => {
        return end + Math.max(end, table.arrival(child, machine));
      });
    },
  });
};
