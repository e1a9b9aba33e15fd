// The lengths of paths through a graph, by each task's mean time and each edge's full transfer.
import { max } from 'd3-array';
import { childrenOf, type Edge, type GraphProblem, levelOrder } from './graph.ts';

function meanOfFinite(times: readonly number[]): number {
  let total = 0;
  let count = 0;
  for (const time of times) {
    if (time === Number.POSITIVE_INFINITY) continue;
    total += time;
    count += 1;
  }
  return count > 0 ? total / count : 0;
}

export class Ranks {
  readonly children: Edge[][];
  readonly order: number[];
  readonly #up: number[];
  readonly #down: number[];

  constructor({ expected, parents, release, tail }: GraphProblem) {
    this.children = childrenOf(parents);
    this.order = levelOrder(parents, this.children);
    const mean = expected.map(meanOfFinite);
    this.#up = mean.map(() => 0);
    this.#down = mean.map(() => 0);
    for (const task of this.order.toReversed()) {
      const longest = max(this.children[task] ?? [], (edge) => this.through(edge)) ?? 0;
      this.#up[task] = (mean[task] ?? 0) + Math.max(longest, tail?.[task] ?? 0);
    }
    const arrival = (edge: Edge): number =>
      this.down(edge.task) + (mean[edge.task] ?? 0) + edge.transfer;
    for (const task of this.order) {
      this.#down[task] = Math.max(max(parents[task] ?? [], arrival) ?? 0, release?.[task] ?? 0);
    }
  }

  /** The upward rank: the longest path from the task's start to the graph's end. */
  up(task: number): number {
    return this.#up[task] ?? 0;
  }

  /** The downward rank: the longest path from the graph's start to the task's. */
  down(task: number): number {
    return this.#down[task] ?? 0;
  }

  through({ task, transfer }: Edge): number {
    return transfer + this.up(task);
  }

  /** The child that the longest path from the task goes through. */
  criticalChild(task: number): number | undefined {
    const edges = this.children[task] ?? [];
    const longest = max(edges, (edge) => this.through(edge));
    return edges.find((edge) => this.through(edge) === longest)?.task;
  }
}
