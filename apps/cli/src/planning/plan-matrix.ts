import { Refusal } from '@tabgrid/core';
import { quote } from '@tabgrid/ingest';
import { type Planner, planners, priceMachines, refine } from '@tabgrid/scheduler';
import { streamsOf } from '@tabgrid/simulator';
import { max, sort, sum } from 'd3-array';

/** The lower bound is valid whenever its search stops. */
const BOUND_MS = 500;

export interface PlanReport {
  readonly makespan: number;
  /** The hosts' busy time over hosts × makespan. */
  readonly utilization: number;
  readonly lowerBound: number;
  readonly tasks: number;
  readonly hosts: number;
  /** In the order of the tasks. */
  readonly assignment: { task: number; host: number; start: number; end: number }[];
}

/** A published planner, or `refine` on the real clock. */
export function plannerNamed(name: string, seconds: number, seed: number): Planner {
  if (name === 'refine') {
    const now = (): number => performance.now();
    return (problem) =>
      refine(problem, { budgetMs: 1000 * seconds, now, random: streamsOf(seed)() });
  }
  const planner = planners.get(name);
  if (planner) return planner;
  const names = ['refine', ...planners.keys()].join(', ');
  throw new Refusal(`The policy ${quote(name)} does not plan a matrix. Choose one of ${names}.`);
}

export function planMatrix(expected: number[][], planner: Planner): PlanReport {
  const problem = { expected, ready: (expected[0] ?? []).map(() => 0) };
  const hosts = problem.ready.length;
  const plan = sort(planner(problem), ({ task }) => task);
  const makespan = max(plan, ({ end }) => end) ?? 0;
  const busy = sum(plan, ({ start, end }) => end - start);
  const stopAt = performance.now() + BOUND_MS;
  const { lowerBound } = priceMachines(problem, () => performance.now() < stopAt);
  return {
    makespan,
    utilization: makespan > 0 ? busy / (hosts * makespan) : 0,
    // Rounding can lift the bound a hair above an optimal schedule.
    lowerBound: Math.min(lowerBound, makespan),
    tasks: expected.length,
    hosts,
    assignment: plan.map(({ task, machine, start, end }) => ({ task, host: machine, start, end })),
  };
}
