// Lets a planner, which knows only a matrix of times, plan for the cores that are present.
import { canAfford, type Host, openingFor, soundCheckpoints, type Task } from '@tabgrid/core';
import { expectedMs } from '../estimates.ts';
import type { Assignment, Problem } from '../planners/problem.ts';
import type { Placement, Situation } from '../policy.ts';

/** Planners take up to cubic time, so a plan covers at most this many tasks and this many cores. */
export const PLAN_SIZE = 128;

/** Each machine is a core, and `hosts` says whose. Times are from now. */
export type CorePlanner = (
  problem: Problem,
  hosts: readonly Host[],
  at: Situation,
  tasks: readonly Task[],
) => Assignment[];

export function planOnCores(
  planner: CorePlanner,
  offers: readonly Task[],
  at: Situation,
  handicapMs: (host: Host) => number = () => 0,
): Placement[] {
  const { ledger, bag, crowd } = at;
  const tasks = offers.slice(0, PLAN_SIZE);
  const cores = crowd
    // Hosts that cannot be paid stay idle, and would take every place in the plan.
    .filter((host) => tasks.some((t) => canAfford(ledger, t, host, soundCheckpoints(t)[0])))
    .flatMap((host) =>
      host.freeAt.map((free) => ({
        host,
        readyMs: Math.max(0, free - ledger.now) + handicapMs(host),
      })),
    )
    .sort((a, b) => a.readyMs - b.readyMs)
    .slice(0, PLAN_SIZE);
  const hosts = cores.map((core) => core.host);
  const expected = tasks.map((task) =>
    hosts.map((host) => {
      const opening = openingFor(ledger, task, host, crowd);
      return opening ? expectedMs(bag, task, host, opening.start) : Number.POSITIVE_INFINITY;
    }),
  );

  const problem = { expected, ready: cores.map((core) => core.readyMs) };
  return planner(problem, hosts, at, tasks).flatMap((assignment) => {
    const task = tasks[assignment.task];
    const host = hosts[assignment.machine];
    return task && host ? [{ task, host, startMs: assignment.start - handicapMs(host) }] : [];
  });
}

/** The same problem on the hosts' benchmarks alone, with what results have shown as `slowdown`. */
export function onBenchmarks({ expected, ready }: Problem, hosts: readonly Host[]): Problem {
  const slowdown = hosts.map((host) => host.slowness);
  return {
    expected: expected.map((times) => times.map((time, core) => time / (slowdown[core] ?? 1))),
    ready,
    slowdown,
  };
}
