// What the default policy expects of hosts and of their attempts.
import {
  type Attempt,
  type Host,
  isSilent,
  type Ledger,
  speedOf,
  type Task,
  workMs,
} from '@tabgrid/core';
import { sort } from 'd3-array';
import { idleCores } from '../../dispatch/load.ts';
import { remainingMs } from '../../estimates.ts';
import type { Situation } from '../../policy.ts';

/**
 * PSM's penalty `w(d + f)`, in tasks. Here it is a host's failures divided by its results. PSM's
 * `f` is a running total, which would grow until it barred every host. Lateness (`d`) needs no
 * penalty, because it already lowers the host's measured speed. The weight `w` is left out, because
 * a host's record means as much at a bag's start as at its end.
 */
function penalty(host: Host): number {
  return host.failedTasks / (host.results + 1);
}

/** The time that the host's failures add to a task, which must then start over. */
export function riskMs(ledger: Ledger, task: Task, host: Host): number {
  return penalty(host) * workMs(ledger.bag(task.bagId), task.cost);
}

export function endsInMs(ledger: Ledger, task: Task, attempt: Attempt): number {
  const host = ledger.host(attempt.hostId);
  if (isSilent(ledger, host)) return Number.POSITIVE_INFINITY;
  // An attempt still in its host's queue is expected to wait as long again.
  const queuedMs = attempt.startedAt === null ? ledger.now - attempt.leasedAt : 0;
  return queuedMs + remainingMs(ledger, { task, attempt }) + riskMs(ledger, task, host);
}

/** Each host once for each of its idle cores, by least penalised time. */
export function idleBestFirst({ ledger, crowd }: Situation): Host[] {
  const idle = crowd.filter((host) => idleCores(host) > 0 && !isSilent(ledger, host));
  return sort(idle, (host) => 1 / speedOf(host) + penalty(host)).flatMap((host) =>
    Array<Host>(idleCores(host)).fill(host),
  );
}
