import type { Bag, Checkpoint, Host, Task } from '../ledger/records.ts';
import { ruleFor } from '../prediction/forecast.ts';

/** Stands in for the time of a mean task until one has been measured. */
const UNTIMED_TASK_MS = 5_000;

/** The tasks on offer. A blocked task is not on offer. */
export function waitingTasks(
  bag: Pick<Bag, 'total' | 'blocked' | 'running' | 'done' | 'failed'>,
): number {
  return bag.total - bag.blocked - bag.running - bag.done - bag.failed;
}

/** Waiting tasks that have never been leased. In a workflow, an upper bound. */
export function untriedTasks(bag: Bag): number {
  return Math.min(bag.total - bag.tried, waitingTasks(bag));
}

/** Whether a task can come back on offer without ever having been leased: after a block, a halt or a withdrawal. */
export function returnsUntried(bag: Bag): boolean {
  return bag.isWorkflow || bag.unrepeatable !== null || bag.hasWithdrawn;
}

/** The cost of what comes after a checkpoint. A checkpoint with no progress counts as the start. */
export function costAfter(task: Task, checkpoint: Checkpoint | null): number {
  return task.cost * (1 - (checkpoint?.progress ?? 0));
}

export function meanCost(bag: Bag): number {
  return bag.totalCost / bag.total;
}

export function speedOf(host: Pick<Host, 'benchmark' | 'slowness'>): number {
  return host.benchmark / host.slowness;
}

/** The speed of all of a host's cores together. */
export function powerOf(host: Host): number {
  return host.cores * speedOf(host);
}

/** The time that `cost` of this bag's work should take at `speed`. */
export function workMs(bag: Bag, cost: number, speed = 1): number {
  return (cost * (bag.unitMs ?? UNTIMED_TASK_MS / meanCost(bag))) / speed;
}

/** As `workMs`, for `cost` of one task's work: by its rule, where its bag has learnt one. */
export function taskMs(bag: Bag, task: Task, cost: number, speed = 1): number {
  const rule = ruleFor(bag, task);
  return rule ? (cost * rule.estimate) / speed : workMs(bag, cost, speed);
}

/** How far off `taskMs` is on average. An untested estimate is taken to be off by its own size. */
export function taskErrorMs(bag: Bag, task: Task, cost: number, speed = 1): number {
  const rule = ruleFor(bag, task);
  const unitErrorMs = rule ? rule.meanError : bag.unitErrorMs;
  return unitErrorMs === null ? taskMs(bag, task, cost, speed) : (cost * unitErrorMs) / speed;
}
