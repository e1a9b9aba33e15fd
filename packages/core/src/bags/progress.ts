import type { Bag, Host } from '../ledger/records.ts';

/** Stands in for the time of a mean task until one has been measured. */
const UNTIMED_TASK_MS = 5_000;

export function waitingTasks(bag: Bag): number {
  return bag.total - bag.running - bag.done - bag.failed;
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
