// The part of a running workflow that a planner is given: the offers, and the blocked tasks that
// come next. A running parent's expected end becomes its child's release time. The longest path
// beyond the window becomes a task's tail.
import { type Host, leasedAttempts, speedOf, type Task, workMs } from '@tabgrid/core';
import { mean, min } from 'd3-array';
import { costAhead, expectedMs } from '../../estimates.ts';
import type { Problem } from '../../planners/problem.ts';
import type { Edge, GraphProblem } from '../../planners/workflow/graph.ts';
import type { Situation } from '../../policy.ts';
import { PLAN_SIZE } from '../planning.ts';

/** What is known of a blocked task's unfinished parents. */
interface Awaited {
  count: number;
  releaseMs: number;
  readonly parents: Edge[];
}

/** The offers, then each blocked task whose unfinished parents all run or come before it. */
function lookAhead(
  offers: readonly Task[],
  { graph = [], ledger }: Situation,
): { tasks: Task[]; awaited: Map<number, Awaited> } {
  const blocked = graph.filter((task) => task.state === 'blocked');
  const awaited = new Map<number, Awaited>(
    blocked.map((task) => [task.index, { count: 0, releaseMs: 0, parents: [] }]),
  );
  const tellChildren = (task: Task, tell: (child: Awaited) => void): void => {
    for (const index of task.node?.children ?? []) {
      const child = awaited.get(index);
      if (!child) continue;
      child.count += 1;
      tell(child);
    }
  };
  for (const task of graph.filter(({ state }) => state === 'running')) {
    const endMs = (min(leasedAttempts(task), ({ dueAt }) => dueAt) ?? 0) - ledger.now;
    tellChildren(task, (child) => {
      child.releaseMs = Math.max(child.releaseMs, endMs);
    });
  }

  const tasks: Task[] = [];
  const add = (task: Task): void => {
    // Results pass through the server, so a child gains nothing on its parent's host.
    const edge = { task: tasks.push(task) - 1, transfer: 0 };
    tellChildren(task, (child) => child.parents.push(edge));
  };
  offers.forEach(add);
  for (const task of blocked) {
    if (tasks.length === offers.length + PLAN_SIZE) break;
    if (awaited.get(task.index)?.count === task.unmetParents) add(task);
  }
  return { tasks, awaited };
}

/** `problem` is that of `offers` on one core of each of `hosts`. The offers keep their numbers. */
export function windowProblem(
  problem: Problem,
  hosts: readonly Host[],
  at: Situation,
  offers: readonly Task[],
): GraphProblem & { readonly tasks: readonly Task[] } {
  const { bag } = at;
  const { tasks, awaited } = lookAhead(offers, at);
  const meanSlowness = mean(hosts, (host) => 1 / speedOf(host)) ?? 1;
  const expected = tasks.map(
    (task, row) => problem.expected[row] ?? hosts.map((host) => expectedMs(bag, task, host, null)),
  );
  return {
    tasks,
    expected,
    ready: problem.ready,
    parents: tasks.map((task) => awaited.get(task.index)?.parents ?? []),
    release: tasks.map((task) => awaited.get(task.index)?.releaseMs ?? 0),
    tail: tasks.map((task) => workMs(bag, costAhead(task)) * meanSlowness),
  };
}
