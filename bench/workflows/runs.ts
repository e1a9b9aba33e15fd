// The real workflows in the simulator, where speeds must be learnt and hosts may leave.
import { markdownTable } from 'markdown-table';
import { type WorkflowTask, workflowPlanners } from '../../packages/scheduler/src/index.ts';
import {
  parseScenario,
  type ScenarioFile,
  simulate,
  withWorkflow,
} from '../../packages/simulator/src/index.ts';
import { ratioOf } from '../simulation/command.ts';

const SEEDS = 10;
const CROWDS: Record<string, ScenarioFile['hosts']> = {
  steady: [1, 1, 2, 4].map((speed) => ({ count: 1, speed })),
  visitors: [
    {
      count: 16,
      speed: { uniform: [0.2, 2] },
      stay: { exponential: 300 },
      away: { exponential: 30 },
      silent: 0.3,
    },
  ],
};

export function runsTable(workflows: ReadonlyMap<string, WorkflowTask[]>): string {
  const policies = ['wqr-psm', ...workflowPlanners.keys(), 'wq'];
  const rows = Object.entries(CROWDS).flatMap(([crowd, hosts]) => {
    const timing = { heartbeatSeconds: 2, leaseSeconds: 15 };
    const empty = parseScenario({ tasks: { count: 1, seconds: 1 }, hosts, ...timing });
    return [...workflows].map(([name, tasks]) => {
      const scenario = withWorkflow(empty, tasks);
      const runs = policies.map((policy) => simulate(scenario, { policy, seeds: SEEDS }));
      return [crowd, name, ...runs.map(ratioOf)];
    });
  });
  const header = ['hosts', 'workflow', ...policies.map((name) => `\`${name}\``)];
  return markdownTable([header, ...rows], { alignDelimiters: false });
}
