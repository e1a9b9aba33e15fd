// The queues that the scheduler's windows are read from. The server has database indexes for this.
import { leasedAttempts, newTask, type Task } from '@tabgrid/core';
import type { Window } from '@tabgrid/scheduler';
import { type Policy, rankOf } from '@tabgrid/scheduler';
import { bisector, min, permute, range } from 'd3-array';
import type { Workflow } from '../workflow.ts';

/** Sorting the running tasks for every window is too slow, so an order lasts this long for each task in it. */
const ORDER_KEPT_MS = 0.1;

interface Place {
  readonly task: Task;
  readonly rank: number;
}

const isBlocked = (task: Task): boolean => task.state === 'blocked';
const byPlace = bisector((a: Place, b: Place) => a.rank - b.rank || a.task.index - b.task.index);

export class Queues {
  /** By index. A task's record is made when it is first shown to a policy, and is null once forgotten. */
  readonly tasks: (Task | null | undefined)[];
  /** Whether a returned task is to be kept from hosts for now. */
  withholds?: (task: Task) => boolean;
  readonly workflow?: Workflow;
  /** A workflow's tasks with parents, in the order of the queue. */
  readonly children: Task[];
  readonly running = new Set<Task>();
  readonly #costs: Float64Array;
  readonly #untried: number[];
  #head = 0;
  /** In the order of the queue. */
  readonly #returned: Place[] = [];
  readonly #places = new Map<Task, Place>();
  readonly #policy: Policy;
  /** For each task, a digest of what `file` last saw. */
  readonly #seen: Int32Array;
  #byDue = { tasks: [] as Task[], madeAt: 0, staleAt: 0 };

  constructor(costs: Float64Array, policy: Policy, workflow?: Workflow) {
    this.workflow = workflow;
    this.#costs = costs;
    this.#policy = policy;
    const ranks = costs.map(
      (cost, i) => policy.rank?.(cost, workflow?.taskAt(i).node?.pathCost ?? cost) ?? 0,
    );
    const order = range(costs.length).sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
    this.#untried = workflow ? order.filter((i) => workflow.taskAt(i).state === 'waiting') : order;
    this.children = workflow ? permute(workflow.tasks, order).filter(isBlocked) : [];
    this.#seen = new Int32Array(costs.length);
    this.tasks = workflow?.tasks ?? new Array(costs.length).fill(undefined);
  }

  /** Null for a task that has been forgotten. */
  taskAt(index: number): Task | null {
    if (this.tasks[index] === undefined)
      this.tasks[index] = newTask(1, index, this.#costs[index] ?? 1);
    return this.tasks[index];
  }

  /** Puts a task in its queue, unless it has only made progress since it was last filed. */
  file(task: Task): void {
    let digest = task.state.length + 8 * (task.reservedFor ?? 0);
    for (const { state } of task.attempts)
      digest = (Math.imul(digest, 31) + state.charCodeAt(0) + state.length) | 0;
    digest = (Math.imul(digest, 31) + task.state.charCodeAt(0)) | 0;
    if (digest === this.#seen[task.index]) return;
    this.#seen[task.index] = digest;

    if (task.state === 'running') this.running.add(task);
    else this.running.delete(task);
    const old = this.#places.get(task);
    if (old) this.#returned.splice(byPlace.left(this.#returned, old), 1);
    this.#places.delete(task);
    const isReturned = task.attempts.length > 0 || this.workflow?.hasParents(task);
    if (task.state === 'waiting' && isReturned) {
      const place = { task, rank: rankOf(this.#policy, task) };
      this.#returned.splice(byPlace.left(this.#returned, place), 0, place);
      this.#places.set(task, place);
    }
  }

  forget({ index }: Task): void {
    this.tasks[index] = null;
  }

  window({ queue, limit }: Window, now: number): Task[] {
    if (queue === 'untried') return this.#untriedHead(limit);
    if (queue === 'running') return this.#dueLast(limit, now);
    if (queue === 'blocked') return this.children.filter(isBlocked).slice(0, limit);
    const head: Task[] = [];
    for (const { task } of this.#returned) {
      if (!this.withholds?.(task) && head.push(task) === limit) break;
    }
    return head;
  }

  #untriedHead(limit: number): Task[] {
    const head: Task[] = [];
    for (let i = this.#head; i < this.#untried.length && head.length < limit; i++) {
      const task = this.taskAt(this.#untried[i] ?? 0);
      const isUntried = task?.attempts.length === 0;
      if (isUntried && task.state === 'waiting') head.push(task);
      else if (!isUntried && i === this.#head) this.#head += 1;
    }
    return head;
  }

  #dueLast(limit: number, now: number): Task[] {
    if (this.running.size <= limit) return [...this.running];
    if (now >= this.#byDue.staleAt) {
      const tasks = [...this.running];
      const dueAt = Float64Array.from(
        tasks,
        (task) => min(leasedAttempts(task), (a) => a.dueAt) ?? 0,
      );
      const order = range(tasks.length).sort((a, b) => (dueAt[a] ?? 0) - (dueAt[b] ?? 0));
      this.#byDue = {
        tasks: permute(tasks, order),
        madeAt: now,
        staleAt: now + tasks.length * ORDER_KEPT_MS,
      };
    }
    // A task that has ended or been copied since the sort is no longer among those due last.
    const { tasks, madeAt } = this.#byDue;
    const head: Task[] = [];
    while (head.length < limit && tasks.length > 0) {
      const task = tasks.pop() as Task;
      const copied = now > madeAt && (task.attempts.at(-1)?.leasedAt ?? 0) >= madeAt;
      if (task.state === 'running' && !copied) head.push(task);
    }
    tasks.push(...head.toReversed());
    return head;
  }
}
