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

function unspentMs(expectedMs: number, spentMs: number): number {
  return spentMs <= expectedMs ? expectedMs - spentMs : OVERDUE_FACTOR * (spentMs - expectedMs);
}

/** The core time that a leased attempt still needs. It grows without bound once it stalls. */
export function remainingMs(ledger: Ledger, { task, attempt }: Claim): number {
  const wholeMs = expectedMs(ledger.bag(task.bagId), task, ledger.host(attempt.hostId));
  if (attempt.startedAt === null) return wholeMs;

  const { startedAt, advancedAt, progress, step } = attempt;
  const spentMs = (advancedAt ?? startedAt) - startedAt;
  const leftMs = progress ? (spentMs * (1 - progress)) / progress : unspentMs(wholeMs, spentMs);
  const quietMs = ledger.now - (advancedAt ?? startedAt);
  // An app that checkpoints is due to do so again; any other is due only at its end.
  const dueMs = step > 0 ? spentMs / step + 2 * ledger.rules.heartbeatMs : leftMs;
  if (quietMs <= dueMs) return Math.max(0, leftMs - quietMs);
  return Math.max(0, leftMs - dueMs) + OVERDUE_FACTOR * (quietMs - dueMs);
}
