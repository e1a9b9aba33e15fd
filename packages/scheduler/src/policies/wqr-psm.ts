// The default. Largest task first; when tasks are scarce, PSM's penalised completion time says which
// idle hosts get them; then idle hosts copy the tasks expected to end last, where that would help.
import {
  type Attempt,
  type Bag,
  costAfter,
  type Host,
  type Ledger,
  meanCost,
  openingFor,
  racesOf,
  soundCheckpoints,
  type Task,
  untriedTasks,
  waitingTasks,
  workMs,
} from '@tabgrid/core';
import { min, sort, sum } from 'd3-array';
import { idleCores } from '../dispatch/load.ts';
import { expectedMs, remainingMs } from '../estimates.ts';
import type { Placement, Policy, Situation } from '../policy.ts';

export const K = { gain: 0.9, waves: 3, retire: 1, silent: 2.5, margin: 1 };

function riskOf(host: Host): number {
  return 1 + host.failedTasks / (host.results + 1);
}

function isSilent(ledger: Ledger, host: Host): boolean {
  return host.leaving || ledger.now - host.seenAt > K.silent * ledger.rules.heartbeatMs;
}

function endsInMs(ledger: Ledger, task: Task, attempt: Attempt): number {
  const host = ledger.host(attempt.hostId);
  if (isSilent(ledger, host)) return Number.POSITIVE_INFINITY;
  // An attempt still in its host's queue is expected to wait as long again.
  const queuedMs = attempt.startedAt === null ? ledger.now - attempt.leasedAt : 0;
  return (
    queuedMs +
    remainingMs(ledger, { task, attempt }) +
    (riskOf(host) - 1) * workMs(ledger.bag(task.bagId), task.cost)
  );
}

function idleBestFirst({ ledger, crowd }: Situation): Host[] {
  const idle = crowd.filter((host) => idleCores(host) > 0 && !isSilent(ledger, host));
  return sort(idle, (host) => (riskOf(host) * host.slowness) / host.benchmark).flatMap((host) =>
    Array<Host>(idleCores(host)).fill(host),
  );
}

function costLeft(task: Task): number {
  return task.attempts.length === 0
    ? task.cost
    : costAfter(task, soundCheckpoints(task)[0] ?? null);
}

export const wqrPsm: Policy = {
  name: 'wqr-psm',
  summary:
    'Largest first, good hosts first, and copies of late tasks: for visitors who come and go.',
  rank: (cost) => -cost,

  arrange(offers, { bag, crowd }) {
    if (
      untriedTasks(bag) >
      K.waves *
        Math.max(
          bag.running,
          sum(crowd, (h) => h.cores),
        )
    )
      return offers;
    return sort(offers, (task) => -costLeft(task));
  },

  plan(offers, _asking, at) {
    if (waitingTasks(at.bag) >= sum(at.crowd, idleCores)) return undefined;
    const idle = idleBestFirst(at);
    return offers.flatMap((task): Placement[] => {
      const best = idle.findIndex((host) => openingFor(at.ledger, task, host, at.crowd));
      return best < 0 ? [] : idle.splice(best, 1).map((host) => ({ task, host, startMs: 0 }));
    });
  },

  *copies(races, asking, at) {
    const { ledger, bag, crowd } = at;
    const idle = idleBestFirst(at);
    const late = races.map((race) => ({
      race,
      endMs: min(race.attempts, (attempt) => endsInMs(ledger, race.task, attempt)) ?? 0,
    }));
    for (const { race, endMs } of sort(late, ({ endMs }) => -endMs)) {
      if (race.attempts.length >= ledger.rules.maxCopies) continue;
      for (const [i, host] of idle.entries()) {
        const opening = openingFor(ledger, race.task, host, crowd, race.ballot);
        if (!opening) continue;
        const copyMs =
          expectedMs(bag, race.task, host, opening.start) +
          (riskOf(host) - 1) * workMs(bag, race.task.cost);
        if (copyMs + K.margin * ledger.rules.heartbeatMs < K.gain * endMs) {
          idle.splice(i, 1);
          if (asking.includes(host)) yield { race, host };
        }
        break;
      }
    }
  },

  retires({ task, attempt }, ledger) {
    if (!K.retire || task.attempts.length === 1) return false;
    const race = racesOf(task).find(({ ballot }) => ballot === attempt.ballot);
    const own = endsInMs(ledger, task, attempt);
    return (
      race?.attempts.some(
        (rival) =>
          rival.step > attempt.step &&
          rival.checkpoint !== rival.start &&
          endsInMs(ledger, task, rival) < own,
      ) ?? false
    );
  },
};
