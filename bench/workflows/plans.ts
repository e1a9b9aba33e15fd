// The five planners on the real workflows, and on graphs of the size in the paper on expeditious matching.
import { mean, range } from 'd3-array';
import { randomInt, randomLcg, randomUniform } from 'd3-random';
import { markdownTable } from 'markdown-table';
import {
  type Platform,
  planWorkflow,
  type WorkflowTask,
  workflowPlanners,
} from '../../packages/scheduler/src/index.ts';

const FOUR_HOSTS = { speeds: [1, 1, 2, 4], bytesPerSecond: 12_500_000 };
const SEEDS = 10;

type Case = readonly [WorkflowTask[], Platform];

/** The paper gives the counts and the ranges of speeds and links. The graph and the sizes are ours. */
function likeThePaper(seed: number): Case {
  const source = randomLcg(seed / SEEDS);
  const uniform = (low: number, high: number): number => randomUniform.source(source)(low, high)();
  const width = 40;
  const tasks = range(4000).map((index): WorkflowTask => {
    const layer = index - (index % width);
    const inLayerBefore = randomInt.source(source)(layer - width, layer);
    const parents = new Set(layer > 0 ? range(3).map(() => inLayerBefore()) : []);
    return {
      id: String(index),
      program: 'one',
      seconds: uniform(100_000, 2_000_000),
      parents: [...parents].map((task) => ({ task, bytes: uniform(0, 20_000_000) })),
    };
  });
  const speeds = range(10).map(() => uniform(4000, 150_000));
  return [tasks, { speeds, bytesPerSecond: uniform(10e6, 100e6) / 8 }];
}

function row(name: string, cases: readonly Case[]): string[] {
  const reports = new Map(
    [...workflowPlanners].map(([policy, planner]) => [
      policy,
      cases.map(([tasks, platform]) => planWorkflow(tasks, platform, planner)),
    ]),
  );
  const meanOf = (policy: string, figure: 'makespan' | 'lowerBound' = 'makespan'): number =>
    mean(reports.get(policy) ?? [], (report) => report[figure]) ?? Number.NaN;
  const percent = 100 * (meanOf('expeditious') / meanOf('sheft') - 1);
  return [
    name,
    String(cases[0]?.[0].length),
    meanOf('heft', 'lowerBound').toFixed(1),
    ...[...reports.keys()].map((policy) => meanOf(policy).toFixed(1)),
    `${percent > 0 ? '+' : ''}${percent.toFixed(1)}%`,
  ];
}

export function plansTable(workflows: ReadonlyMap<string, WorkflowTask[]>): string {
  const policies = [...workflowPlanners.keys()].map((name) => `\`${name}\``);
  return markdownTable(
    [
      ['workflow', 'tasks', 'lower bound', ...policies, '`expeditious` against `sheft`'],
      ...[...workflows].map(([name, tasks]) => row(name, [[tasks, FOUR_HOSTS]])),
      row('random', range(SEEDS).map(likeThePaper)),
    ],
    { alignDelimiters: false },
  );
}
