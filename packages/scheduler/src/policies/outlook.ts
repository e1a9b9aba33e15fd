// What several policies read from the hosts that are present.
import {
  type Host,
  meanCost,
  openingFor,
  speedOf,
  type Task,
  waitingTasks,
  workMs,
} from '@tabgrid/core';
import { median, min, sum } from 'd3-array';
import { expectedMs } from '../estimates.ts';
import type { Situation } from '../policy.ts';

const PATIENCE_TASKS = 4;
const DEADLINE_FACTOR = 2;

/** `r`: how long until one of the host's cores is free. */
export function readyMs(host: Host, { ledger }: Situation): number {
  return Math.max(0, (min(host.freeAt) ?? ledger.now) - ledger.now);
}

/** `ct`, from now. It is infinite where the host may not run the task. */
export function completionMs(task: Task, host: Host, at: Situation): number {
  const opening = openingFor(at.ledger, task, host, at.crowd);
  if (!opening) return Number.POSITIVE_INFINITY;
  return readyMs(host, at) + expectedMs(at.bag, task, host, opening.start);
}

/** The longest that a task may wait in the queue of a preferred host. */
export function patienceMs({ ledger, bag }: Situation): number {
  return ledger.rules.batchMs + PATIENCE_TASKS * workMs(bag, meanCost(bag));
}

/** Whether the predicted makespan is within `timeMs`: the cores can end all waiting tasks by then. */
export function endsWithin(timeMs: number, { ledger, bag, crowd }: Situation): boolean {
  const tasks = sum(crowd, (host) => {
    const taskMs = workMs(bag, meanCost(bag), speedOf(host));
    return sum(host.freeAt, (free) =>
      Math.max(0, Math.floor((timeMs - Math.max(0, free - ledger.now)) / taskMs)),
    );
  });
  return tasks >= waitingTasks(bag);
}

/** Until the bag's deadline, if it has one. */
export function timeLeftMs({ ledger, bag }: Situation): number | undefined {
  return bag.deadlineAt === null ? undefined : bag.deadlineAt - ledger.now;
}

/** In a bag with no deadline, a task is allowed twice its time on the median host. */
export function allowedMsPerCost({ bag, crowd }: Situation): number {
  return DEADLINE_FACTOR * workMs(bag, 1, median(crowd, speedOf));
}
