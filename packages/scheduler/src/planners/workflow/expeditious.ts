// Expeditious Matching (Raj, Daphne and Vasudevan, 2012): in order of precedence, a task goes to a free
// machine whose computation time RCT = (W/P)/(1 − U) is about what the task expects, and failing that
// to the least RCT. The paper leaves the terms open. Here a task expects its time at the machines' mean
// speed, and U is the share of the time until the task's end that goes to work planned before it.
import { mean, minIndex } from 'd3-array';
import type { GraphPlanner } from './graph.ts';
import { listSchedule } from './list-schedule.ts';
import { Ranks } from './ranks.ts';

const ABOUT_EQUAL = 0.1;

export const expeditious: GraphPlanner = (problem) => {
  const ranks = new Ranks(problem);
  const places = new Map(ranks.order.map((task, place) => [task, place]));
  return listSchedule(problem, ranks, {
    priority: (task) => -(places.get(task) ?? 0),
    slot(task, table) {
      const times = problem.expected[task] ?? [];
      const meanSpeed = mean(times.filter(Number.isFinite), (time) => 1 / time);
      if (meanSpeed === undefined) return undefined;
      const readyAt = table.arrival(task);
      // With U = wait / (wait + W/P), the RCT is the wait and the time together.
      const rct = times.map((time, machine) => time + Math.max(0, table.free(machine) - readyAt));
      const match = rct.findIndex(
        (time, machine) =>
          table.free(machine) <= readyAt && Math.abs(time * meanSpeed - 1) <= ABOUT_EQUAL,
      );
      return table.appended(task, match >= 0 ? match : minIndex(rct));
    },
  });
};
