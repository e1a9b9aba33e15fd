// How much a host holds, and how much more it should be given.
import {
  allowance,
  type Claim,
  earnedAllowance,
  type Host,
  type Ledger,
  meanCost,
  speedOf,
  type Task,
  waitingTasks,
  workMs,
} from '@tabgrid/core';
import { min, minIndex, sum } from 'd3-array';
import { expectedMs, remainingMs } from '../estimates.ts';
import type { Situation } from '../policy.ts';

/** For short tasks, a smaller batch costs more in round trips than it saves at the bag's end. */
const LEAST_BATCH_MS = 1000;
const SHORT_TASK_MS = 100;

export function idleCores(host: Host): number {
  return Math.max(0, Math.min(host.cores, host.maxHeld) - host.held);
}

/** Puts an attempt on the host's core that is free first. */
export function occupy(ledger: Ledger, host: Host, { task, attempt }: Claim, timeMs: number): void {
  const core = minIndex(host.freeAt);
  const dueAt = Math.max(ledger.now, host.freeAt[core] ?? 0) + timeMs;
  host.freeAt[core] = dueAt;
  host.held += 1;
  // `dueAt` only orders the window of running tasks, so a small change is not worth a write.
  if (Math.abs(dueAt - attempt.dueAt) < ledger.rules.heartbeatMs) return;
  attempt.dueAt = dueAt;
  ledger.touch(task);
}

/** Restates a host's load from the attempts that it holds, in the order leased. */
export function measureLoad(ledger: Ledger, host: Host, held: readonly Claim[]): void {
  host.held = 0;
  host.maxHeld = Math.min(allowance(ledger, host), earnedAllowance(host, held));
  host.freeAt = new Array<number>(Math.min(host.cores, Math.max(1, host.maxHeld))).fill(ledger.now);
  for (const claim of held) occupy(ledger, host, claim, remainingMs(ledger, claim));
}

function queuedMs(ledger: Ledger, host: Host): number {
  return Math.max(0, (min(host.freeAt) ?? Number.POSITIVE_INFINITY) - ledger.now);
}

/**
 * How far ahead a core may be given this bag's work. The horizon is one batch, with two limits. It
 * covers at most twice as many tasks as have been timed, in case the first were unusually short. It
 * also covers at most half of a core's share of the waiting tasks, so batches shrink towards the
 * end.
 */
export function horizonMs({ ledger, bag, crowd }: Situation): number {
  const share = waitingTasks(bag) / sum(crowd, (host) => host.cores) / 2;
  const taskMs = workMs(bag, meanCost(bag));
  const least = taskMs < SHORT_TASK_MS ? LEAST_BATCH_MS / taskMs : 0;
  const tasks = Math.min(Math.max(least, share < 0.5 ? 0 : share), 2 * bag.timedResults);
  return Math.min(ledger.rules.batchMs, workMs(bag, tasks * meanCost(bag)));
}

/** Whether the host has an idle core, or less than `aheadMs` of work queued on one. */
export function hasRoom(ledger: Ledger, host: Host, aheadMs = ledger.rules.batchMs): boolean {
  return idleCores(host) > 0 || (host.held < host.maxHeld && queuedMs(ledger, host) < aheadMs);
}

/**
 * Whether a task may be leased ahead, to wait for a core. While a workflow has blocked tasks, a
 * long task may not. The running task might unblock a more urgent child, which would find the core
 * taken.
 */
export function mayQueue(task: Task, host: Host, { ledger, bag }: Situation): boolean {
  return bag.blocked === 0 || expectedMs(bag, task, host, null) <= ledger.rules.batchMs;
}

/** About how many of the bag's tasks would fill these hosts. */
export function appetite(asking: readonly Host[], at: Situation): number {
  const ownMs = horizonMs(at);
  const aheadMs = at.sharedHorizonMs ?? ownMs;
  // When bags share hosts, each bag may queue at least one task on a core. Otherwise the other bags
  // would keep every core busy, and this bag would never get one.
  const mostMs = Math.max(ownMs, at.sharedHorizonMs ? workMs(at.bag, meanCost(at.bag)) : 0);
  return sum(asking, (host) => {
    const roomMs = sum(host.freeAt, (free) =>
      Math.min(mostMs, Math.max(0, aheadMs - Math.max(0, free - at.ledger.now))),
    );
    const tasks = Math.ceil(roomMs / workMs(at.bag, meanCost(at.bag), speedOf(host)));
    return Math.min(Math.max(0, host.maxHeld - host.held), Math.max(idleCores(host), tasks));
  });
}
