// Expected times, from nothing but what hosts have told the server.
import {
  type Bag,
  type Checkpoint,
  type Claim,
  costAfter,
  costLeft,
  type Host,
  type Ledger,
  meanCost,
  ownShare,
  speedOf,
  type Task,
  taskErrorMs,
  taskMs,
  workMs,
} from '@tabgrid/core';

/** An overdue attempt is expected to need this many times its delay so far. */
const OVERDUE_FACTOR = 4;
/** A host's word on its progress is believed up to this many times the expected time. */
const BELIEVED_FACTOR = 4;

/** `e`: the task's time on the host, from `start`. */
export function expectedMs(bag: Bag, task: Task, host: Host, start: Checkpoint | null): number {
  return taskMs(bag, task, costAfter(task, start), speedOf(host));
}

/** The mean absolute error of `expectedMs`. */
export function expectedErrorMs(
  bag: Bag,
  task: Task,
  host: Host,
  start: Checkpoint | null,
): number {
  return taskErrorMs(bag, task, costAfter(task, start), speedOf(host));
}

/** The cost of the costliest path through a task's descendants. */
export function costAhead({ node, cost }: Task): number {
  return node ? Math.max(0, node.pathCost - cost) : 0;
}

/** What is left of the costliest path from a task to its bag's end. */
export function pathCostLeft(task: Task): number {
  return costLeft(task) + costAhead(task);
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
export function remainingMs(ledger: Ledger, { task, attempt }: Claim, now = ledger.now): number {
  const { startedAt, advancedAt, progress, step, start } = attempt;
  const wholeMs = expectedMs(ledger.bag(task.bagId), task, ledger.host(attempt.hostId), start);
  if (startedAt === null) return wholeMs;

  const spentMs = (advancedAt ?? startedAt) - startedAt;
  const share = ownShare(attempt, progress);
  const leftMs =
    share > 0
      ? Math.max((spentMs * (1 - (progress ?? 0))) / share, spentMs - BELIEVED_FACTOR * wholeMs)
      : unspentMs(wholeMs, spentMs);
  const steps = step - (start?.step ?? 0);
  const quietMs = now - (advancedAt ?? startedAt);
  // An app that checkpoints should soon report another step. Any other app reports only its end.
  const dueMs = steps > 0 ? spentMs / steps + 2 * ledger.rules.heartbeatMs : leftMs;
  if (quietMs <= dueMs) return Math.max(0, leftMs - quietMs);
  return Math.max(0, leftMs - dueMs) + OVERDUE_FACTOR * (quietMs - dueMs);
}
