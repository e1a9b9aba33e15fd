import type { Bag, Checkpoint, Host, Task } from '../ledger/records.ts';

/** Stands in for the time of a mean task until one has been measured. */
const UNTIMED_TASK_MS = 5_000;

export function waitingTasks(bag: Bag): number {
  return bag.total - bag.running - bag.done - bag.failed;
}

/** Waiting tasks that have never been leased. */
export function untriedTasks(bag: Bag): number {
  return bag.total - bag.tried;
}

/** The cost of what comes after a checkpoint. One that gave no progress is taken as the start. */
export function costAfter(task: Task, checkpoint: Checkpoint | null): number {
  return task.cost * (1 - (checkpoint?.progress ?? 0));
}

export function meanCost(bag: Bag): number {
  return bag.totalCost / bag.total;
}

export function speedOf(host: Pick<Host, 'benchmark' | 'slowness'>): number {
  return host.benchmark / host.slowness;
}

/** The time that `cost` of this bag's work should take at `speed`. */
export function workMs(bag: Bag, cost: number, speed = 1): number {
  return (cost * (bag.unitMs ?? UNTIMED_TASK_MS / meanCost(bag))) / speed;
}
