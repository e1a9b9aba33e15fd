// The default. Largest task first; when tasks are scarce, PSM's penalised completion time says which
// idle hosts get them; then idle hosts copy the tasks expected to end last, where that would help.
import {
  type Claim,
  type Host,
  meanCost,
  openingFor,
  type Task,
  waitingTasks,
  workMs,
} from '@tabgrid/core';
import { least, min, sort, sum } from 'd3-array';
import { idleCores } from '../dispatch/load.ts';
import { expectedMs, remainingMs } from '../estimates.ts';
import type { Placement, Policy, Situation } from '../policy.ts';

/** A copy must promise to end this much sooner than the attempt that it races. */
const COPY_GAIN = 0.9;
const SILENT_HEARTBEATS = 2.5;

/**
 * PSM's penalty, changed twice. Its `f` is a sum that would in time bar every host, so here it is
 * taken for each result; and its `w` is left out, since a host's record is as true in a new bag.
 */
function riskMs({ bag }: Situation, host: Host): number {
  const tasks = host.delayTasks + host.failedTasks / (host.results + 1);
  return Math.max(0, tasks) * workMs(bag, meanCost(bag));
}

/** The penalised time that the host would take, or Infinity where it may not run the task. */
function scoreMs(at: Situation, task: Task, host: Host, race?: number): number {
  const opening = openingFor(at.ledger, task, host, at.crowd, race);
  if (!opening) return Number.POSITIVE_INFINITY;
  return expectedMs(at.bag, task, host, opening.start) + riskMs(at, host);
}

function isSilent({ ledger }: Situation, host: Host): boolean {
  return host.leaving || ledger.now - host.seenAt > SILENT_HEARTBEATS * ledger.rules.heartbeatMs;
}

function endsInMs(at: Situation, claim: Claim): number {
  const { ledger } = at;
  const host = ledger.host(claim.attempt.hostId);
  if (isSilent(at, host)) return Number.POSITIVE_INFINITY;
  // An attempt still in its host's queue is expected to wait as long again.
  const queuedMs = claim.attempt.startedAt === null ? ledger.now - claim.attempt.leasedAt : 0;
  return queuedMs + remainingMs(ledger, claim) + riskMs(at, host);
}

export const wqrPsm: Policy = {
  name: 'wqr-psm',
  summary:
    'Largest first, good hosts first, and copies of late tasks: for visitors who come and go.',
  rank: (cost) => -cost,

  plan(offers, _asking, at) {
    const idle = new Map(at.crowd.filter((h) => !isSilent(at, h)).map((h) => [h, idleCores(h)]));
    if (waitingTasks(at.bag) >= sum(idle.values())) return undefined;

    return offers.flatMap((task): Placement[] => {
      const able = at.crowd.filter((each) => idle.get(each));
      const host = least(able, (each) => scoreMs(at, task, each));
      if (!host || scoreMs(at, task, host) === Number.POSITIVE_INFINITY) return [];
      idle.set(host, (idle.get(host) ?? 0) - 1);
      return [{ task, host, startMs: 0 }];
    });
  },

  copies(races, host, at) {
    const late = races
      .map((race) => ({
        race,
        endMs: min(race.attempts, (attempt) => endsInMs(at, { task: race.task, attempt })) ?? 0,
      }))
      .filter(
        ({ race, endMs }) =>
          scoreMs(at, race.task, host, race.ballot) + at.ledger.rules.heartbeatMs <
          COPY_GAIN * endMs,
      );
    return sort(late, ({ endMs }) => -endMs).map(({ race }) => race);
  },
};
