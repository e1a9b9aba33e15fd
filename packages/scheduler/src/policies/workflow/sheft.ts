// Stochastic HEFT (Tang et al., 2011). A time is unsure by the predictor's error for its task, and by
// how few results stand behind its host's speed.
import { taskErrorMs, taskMs } from '@tabgrid/core';
import { sheft as planner } from '../../planners/workflow/sheft.ts';
import type { Policy } from '../../policy.ts';
import { graphPlanned, longestPathFirst } from './graph-planned.ts';

export const sheft: Policy = graphPlanned({
  name: 'sheft',
  summary: 'As heft, wary of untried hosts: for workflows whose times are hard to predict.',
  ...longestPathFirst,

  planner(problem, hosts, { bag }) {
    const deviation = problem.tasks.map((task, row) => {
      const error = taskErrorMs(bag, task, 1) / taskMs(bag, task, 1) || 0;
      return hosts.map(
        (host, core) =>
          (problem.expected[row]?.[core] ?? 0) * Math.sqrt(error ** 2 + 1 / (host.results + 1)),
      );
    });
    return planner({ ...problem, deviation });
  },
});
