// What verification still asks of a running bag, on the hosts that are present. This only reads.
import {
  type Host,
  isProven,
  isTrustedFor,
  isVerified,
  lineageOf,
  openingFor,
  quorumOf,
  resultsOf,
  speedOf,
  type Task,
  untriedTasks,
  waitingTasks,
} from '@tabgrid/core';
import { CROWD_SIZE, crowdOf } from '@tabgrid/scheduler';
import { mean, sum } from 'd3-array';
import { and } from 'drizzle-orm';
import { loadWindow } from '../../dispatch/assign.ts';
import type { Backend } from '../../store/backend.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import { type BagRow, WorkingSet } from '../../store/working-set.ts';
import { hostLends } from '../hosts/capacity.ts';

const SAMPLED_TASKS = 16;

export interface Votes {
  /** How often an unfinished task has still to be run, on average. */
  runsLeft: number;
  /** A result waits for a vote that nobody present may cast. */
  needsVolunteer: boolean;
}

const NO_VOTES: Votes = { runsLeft: 1, needsVolunteer: false };

/** How often these hosts run a task, on average, before its result is accepted. */
export function runsPerTask(set: WorkingSet, bag: BagRow, crowd: readonly Host[]): number {
  const votes = (host: Host): number => {
    const believed = untriedTasks(bag) > 0 && isProven(set.owner(host.ownerId), bag.errorTarget);
    return isTrustedFor(host, bag) ? 1 : (quorumOf(bag) ?? (believed ? 1 : 2));
  };
  const pace = (host: Host): number => host.cores * speedOf(host);
  return sum(crowd, pace) / sum(crowd, (host) => pace(host) / votes(host));
}

function isStuck(set: WorkingSet, task: Task, present: readonly Host[]): boolean {
  const voters = resultsOf(task).flatMap(lineageOf);
  if (voters.length === 0) return false;
  // A host that rests after errors is given nothing now, but will be.
  const crowd = crowdOf([], present);
  const resting = present.filter(
    (host) => host.cores > 0 && host.maxHeld === 0 && !set.owner(host.ownerId).banned,
  );
  if (resting.some((host) => !voters.includes(host.ownerId))) return false;
  return !crowd.some((host) => openingFor(set, task, host, crowd));
}

async function count(set: WorkingSet, bag: BagRow): Promise<Votes> {
  const present = await set.loadHosts(and(hostIsPresent, hostLends(bag)), CROWD_SIZE);
  const crowd = crowdOf([], present);
  const returned = await loadWindow(set, { bag, queue: 'returned', limit: SAMPLED_TASKS });
  const running = await loadWindow(set, { bag, queue: 'running', limit: SAMPLED_TASKS });
  const votesIn = (sample: Task[]): number => mean(sample, (task) => resultsOf(task).length) ?? 0;
  const cast =
    votesIn(returned) * (waitingTasks(bag) - untriedTasks(bag)) + votesIn(running) * bag.running;
  const runs = crowd.length > 0 ? runsPerTask(set, bag, crowd) : 1;
  return {
    runsLeft: Math.max(1, runs - cast / (bag.total - bag.done - bag.failed)),
    needsVolunteer: returned.some((task) => isStuck(set, task, present)),
  };
}

export async function votesOf({ db, now, rules }: Backend, bag: BagRow): Promise<Votes> {
  if (bag.state !== 'running' || !isVerified(bag)) return NO_VOTES;
  // One snapshot: a task read as waiting, and its attempts once it was leased, would look stuck.
  return db.transaction((tx) => count(new WorkingSet(tx, now(), rules), bag), {
    isolationLevel: 'repeatable read',
    accessMode: 'read only',
  });
}
