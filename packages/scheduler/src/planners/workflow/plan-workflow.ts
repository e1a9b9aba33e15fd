// Plans a recorded workflow on hosts that differ only in speed.
import { deviation, max, rollup, sort, sum } from 'd3-array';
import type { GraphPlanner, GraphProblem } from './graph.ts';
import { Ranks } from './ranks.ts';
import type { WorkflowTask } from './wfformat.ts';

export interface Platform {
  readonly speeds: readonly number[];
  readonly bytesPerSecond: number;
}

export interface WorkflowReport {
  readonly makespan: number;
  /** The hosts' busy time over hosts × makespan. */
  readonly utilization: number;
  readonly lowerBound: number;
  readonly tasks: number;
  readonly hosts: number;
  /** In the order of the tasks. */
  readonly assignment: { task: number; id: string; host: number; start: number; end: number }[];
}

function problemOf(tasks: readonly WorkflowTask[], platform: Platform): GraphProblem {
  const onHosts = (seconds = 0): number[] => platform.speeds.map((speed) => seconds / speed);
  // A file has one run of each task, so a task is taken to vary as the runs of its program do.
  const spreads = rollup(
    tasks.filter(({ program }) => program),
    (runs) => onHosts(deviation(runs, ({ seconds }) => seconds)),
    ({ program }) => program,
  );
  return {
    expected: tasks.map(({ seconds }) => onHosts(seconds)),
    deviation: tasks.map(({ program }) => spreads.get(program) ?? []),
    ready: onHosts(0),
    parents: tasks.map(({ parents }) =>
      parents.map(({ task, bytes }) => ({ task, transfer: bytes / platform.bytesPerSecond })),
    ),
  };
}

/** The longest path on the fastest host, or all the work spread over all hosts. */
function lowerBoundOf(tasks: readonly WorkflowTask[], { speeds }: Platform): number {
  const fastest = { speeds: [max(speeds) ?? 1], bytesPerSecond: Number.POSITIVE_INFINITY };
  const ranks = new Ranks(problemOf(tasks, fastest));
  const path = max(ranks.order, (task) => ranks.up(task)) ?? 0;
  return Math.max(path, sum(tasks, ({ seconds }) => seconds) / sum(speeds));
}

export function planWorkflow(
  tasks: readonly WorkflowTask[],
  platform: Platform,
  planner: GraphPlanner,
): WorkflowReport {
  const hosts = platform.speeds.length;
  const plan = sort(planner(problemOf(tasks, platform)), ({ task }) => task);
  const makespan = max(plan, ({ end }) => end) ?? 0;
  const busy = sum(plan, ({ start, end }) => end - start);
  return {
    makespan,
    utilization: makespan > 0 ? busy / (hosts * makespan) : 0,
    // Rounding can lift the bound a hair above an optimal schedule.
    lowerBound: Math.min(lowerBoundOf(tasks, platform), makespan),
    tasks: tasks.length,
    hosts,
    assignment: plan.map(({ task, machine, start, end }) => {
      return { task, id: tasks[task]?.id ?? '', host: machine, start, end };
    }),
  };
}
