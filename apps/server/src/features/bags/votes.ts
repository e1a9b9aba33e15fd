// What verification still asks of a running bag, on the hosts that are present.

import {
  type Host,
  isProven,
  isTrustedFor,
  isVerified,
  type Ledger,
  lineageOf,
  openingFor,
  quorumOf,
  resultsOf,
  speedOf,
  type Task,
  untriedTasks,
  waitingTasks,
} from '@tabgrid/core';
import { crowdOf } from '@tabgrid/scheduler';
import { mean, sum } from 'd3-array';
import type { BagRow } from '../../store/working-set.ts';
import type { Sample } from './samples.ts';

export interface Votes {
  /** How often an unfinished task has still to be run, on average. */
  runsLeft: number;
  /** A result waits for a vote that nobody present may cast. */
  needsVolunteer: boolean;
}

const NO_VOTES: Votes = { runsLeft: 1, needsVolunteer: false };

/** How often these hosts run a task, on average, before its result is accepted. */
export function runsPerTask(ledger: Ledger, bag: BagRow, crowd: readonly Host[]): number {
  const votes = (host: Host): number => {
    const believed = untriedTasks(bag) > 0 && isProven(ledger.owner(host.ownerId), bag.errorTarget);
    return isTrustedFor(host, bag) ? 1 : (quorumOf(bag) ?? (believed ? 1 : 2));
  };
  const pace = (host: Host): number => host.cores * speedOf(host);
  return sum(crowd, pace) / sum(crowd, (host) => pace(host) / votes(host));
}

function isStuck(ledger: Ledger, task: Task, present: readonly Host[]): boolean {
  const voters = resultsOf(task).flatMap(lineageOf);
  if (voters.length === 0) return false;
  // A host that rests after errors is given nothing now, but will be.
  const crowd = crowdOf([], present);
  const resting = present.filter(
    (host) => host.cores > 0 && host.maxHeld === 0 && !ledger.owner(host.ownerId).banned,
  );
  if (resting.some((host) => !voters.includes(host.ownerId))) return false;
  return !crowd.some((host) => openingFor(ledger, task, host, crowd));
}

export function votesOf(bag: BagRow, sample: Sample | undefined): Votes {
  if (!sample || !isVerified(bag)) return NO_VOTES;
  const { ledger, present, returned, running } = sample;
  const crowd = crowdOf([], present);
  const votesIn = (some: Task[]): number => mean(some, (task) => resultsOf(task).length) ?? 0;
  const cast =
    votesIn(returned) * (waitingTasks(bag) - untriedTasks(bag)) + votesIn(running) * bag.running;
  const runs = crowd.length > 0 ? runsPerTask(ledger, bag, crowd) : 1;
  return {
    runsLeft: Math.max(1, runs - cast / (bag.total - bag.done - bag.failed)),
    needsVolunteer: returned.some((task) => isStuck(ledger, task, present)),
  };
}
