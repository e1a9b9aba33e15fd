// Expected times, from nothing but what hosts have told the server.
import {
  type Bag,
  type Claim,
  type Host,
  type Ledger,
  meanCost,
  speedOf,
  type Task,
  workMs,
} from '@tabgrid/core';

/** An attempt that is late by some time is expected to need this many times that again. */
const OVERDUE_FACTOR = 4;

/** `e`: the task's time on the host. */
export function expectedMs(bag: Bag, task: Task, host: Host): number {
  return workMs(bag, task.cost, speedOf(host));
}

/** PSM's `w(d + f)`. */
export function penaltyMs(bag: Bag, host: Host): number {
  const weight = bag.done / bag.total;
  return weight * (host.delayTasks + host.failedTasks) * workMs(bag, meanCost(bag));
}

/** The core time that a leased attempt still needs. It grows without bound once it stalls. */
export function remainingMs(ledger: Ledger, { task, attempt }: Claim): number {
  const wholeMs = expectedMs(ledger.bag(task.bagId), task, ledger.host(attempt.hostId));
  if (attempt.startedAt === null) return wholeMs;

  const { progress, advancedAt } = attempt;
  const dueAt =
    progress && advancedAt !== null
      ? advancedAt + ((advancedAt - attempt.startedAt) * (1 - progress)) / progress
      : attempt.startedAt + wholeMs;
  return dueAt >= ledger.now ? dueAt - ledger.now : OVERDUE_FACTOR * (ledger.now - dueAt);
}
