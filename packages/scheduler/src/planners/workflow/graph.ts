import type { Assignment, Problem } from '../problem.ts';

export interface Edge {
  /** The task at the other end. */
  readonly task: number;
  /** The time that the data takes between two machines. On one machine it takes none. */
  readonly transfer: number;
}

export interface GraphProblem extends Problem {
  /** Each task's parents. They form no cycle. */
  readonly parents: readonly (readonly Edge[])[];
  /** The standard deviation of each expected time, for `sheft`. */
  readonly deviation?: Problem['expected'];
  /** Where the problem is part of a larger graph: when each task's parents outside it end. */
  readonly release?: readonly number[];
  /** Where the problem is part of a larger graph: the time of the longest path after each task. */
  readonly tail?: readonly number[];
}

/** Parents come before their children. A task that may run nowhere is left out, with its descendants. */
export type GraphPlanner = (problem: GraphProblem) => Assignment[];

type Links = readonly (readonly Pick<Edge, 'task'>[])[];

export function childrenOf<E extends Pick<Edge, 'task'>>(
  parents: readonly (readonly E[])[],
): E[][] {
  const children = parents.map((): E[] => []);
  for (const [task, edges] of parents.entries()) {
    for (const edge of edges) children[edge.task]?.push({ ...edge, task });
  }
  return children;
}

/** The tasks, level by level. */
export function levelOrder(parents: Links, children: Links): number[] {
  const awaited = parents.map((edges) => edges.length);
  const order = [...parents.keys()].filter((task) => awaited[task] === 0);
  for (const parent of order) {
    for (const { task } of children[parent] ?? []) {
      awaited[task] = (awaited[task] ?? 0) - 1;
      if (awaited[task] === 0) order.push(task);
    }
  }
  return order;
}
