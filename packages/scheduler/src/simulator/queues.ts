// In memory, what the database's indexes are to the server.
import { leasedAttempts, newTask, type Task } from '@tabgrid/core';
import { min, range } from 'd3-array';
import type { Window } from '../dispatch/assign.ts';

/** With more running than this, their order is kept for a second rather than found for each window. */
const SORTED_ALWAYS = 2_000;

export class Queues {
  /** By index. A task's record is made when it is first shown to a policy. */
  readonly tasks: (Task | undefined)[];
  /** Whether a returned task is to be kept from hosts for now. */
  withholds?: (task: Task) => boolean;
  readonly #costs: Float64Array;
  readonly #ranks: Float64Array;
  readonly #untried: number[];
  #head = 0;
  readonly #returned = new Set<Task>();
  readonly #running = new Set<Task>();
  /** For each task, a digest of what `file` last saw. */
  readonly #seen: Int32Array;
  #byDue = { tasks: [] as Task[], at: 0 };

  constructor(costs: Float64Array, rank: (cost: number) => number) {
    this.#costs = costs;
    this.#ranks = costs.map(rank);
    this.#untried = range(costs.length).sort((a, b) => this.#compare(a, b));
    this.#seen = new Int32Array(costs.length);
    this.tasks = new Array(costs.length).fill(undefined);
  }

  /** Puts a task in its queue. Returns false if it has only made progress since the last time. */
  file(task: Task): boolean {
    let digest = task.state.length + 8 * (task.reservedFor ?? 0);
    for (const { state } of task.attempts)
      digest = (Math.imul(digest, 31) + state.charCodeAt(0) + state.length) | 0;
    digest = (Math.imul(digest, 31) + task.state.charCodeAt(0)) | 0;
    if (digest === this.#seen[task.index]) return false;
    this.#seen[task.index] = digest;

    if (task.state === 'running') this.#running.add(task);
    else this.#running.delete(task);
    if (task.state === 'waiting' && task.attempts.length > 0) this.#returned.add(task);
    else this.#returned.delete(task);
    return true;
  }

  window({ queue, limit }: Window, now: number): Task[] {
    if (queue === 'untried') return this.#untriedHead(limit);
    if (queue === 'running') return this.#dueLast(limit, now);
    return [...this.#returned]
      .filter((task) => !this.withholds?.(task))
      .sort((a, b) => this.#compare(a.index, b.index))
      .slice(0, limit);
  }

  #compare(a: number, b: number): number {
    return (this.#ranks[a] ?? 0) - (this.#ranks[b] ?? 0) || a - b;
  }

  #untriedHead(limit: number): Task[] {
    const head: Task[] = [];
    for (let i = this.#head; i < this.#untried.length && head.length < limit; i++) {
      const index = this.#untried[i] ?? 0;
      this.tasks[index] ??= newTask(1, index, this.#costs[index] ?? 1);
      const task = this.tasks[index];
      if (task.attempts.length === 0) head.push(task);
      else if (i === this.#head) this.#head += 1;
    }
    return head;
  }

  #dueLast(limit: number, now: number): Task[] {
    if (this.#running.size <= limit) return [...this.#running];
    if (this.#running.size <= SORTED_ALWAYS || now - this.#byDue.at >= 1000) {
      const due = [...this.#running].map((task) => ({
        task,
        at: min(leasedAttempts(task), (a) => a.dueAt) ?? 0,
      }));
      this.#byDue = { tasks: due.sort((a, b) => b.at - a.at).map(({ task }) => task), at: now };
    }
    const head: Task[] = [];
    for (const task of this.#byDue.tasks) {
      const copiedSince =
        (task.attempts.at(-1)?.leasedAt ?? 0) >= this.#byDue.at &&
        this.#running.size > SORTED_ALWAYS;
      if (task.state === 'running' && !copiedSince && head.push(task) === limit) break;
    }
    return head;
  }
}
