// Stochastic HEFT (Tang et al., 2011, as the paper on expeditious matching describes it): HEFT on
// approximate times. Ours are the mean plus one deviation, and at most twice the mean.
import { sort } from 'd3-array';
import type { GraphPlanner } from './graph.ts';
import { heft } from './heft.ts';
import { Timetable } from './timetable.ts';

export const sheft: GraphPlanner = (problem) => {
  const padded = problem.expected.map((times, task) =>
    times.map((time, machine) => time + Math.min(time, problem.deviation?.[task]?.[machine] ?? 0)),
  );
  const cautious = sort(
    heft({ ...problem, expected: padded }),
    (a, b) => a.start - b.start || a.end - b.end,
  );
  // The padded times only set the order. Each machine then runs its tasks as early as it can.
  const table = new Timetable(problem);
  for (const { task, machine } of cautious) table.place(table.appended(task, machine));
  return table.plan;
};
