// Turns a policy's proposals into leases, each one checked by core.
import {
  type Claim,
  type Host,
  isVerified,
  lease,
  needsAnotherBallot,
  openingFor,
  racesOf,
  speedOf,
  type Task,
  waitingTasks,
} from '@tabgrid/core';
import { max, median, sort } from 'd3-array';
import { pathCostLeft } from '../estimates.ts';
import type { Policy, Situation } from '../policy.ts';
import { hasRoom, horizonMs, idleCores, mayQueue, occupy } from './load.ts';
import { isOpenTo, replan } from './reservations.ts';

export function grant(
  task: Task,
  host: Host,
  { ledger, crowd }: Situation,
  race?: number,
): Claim | undefined {
  const opening = openingFor(ledger, task, host, crowd, race);
  if (!opening) return undefined;
  const attempt = lease(ledger, task, host, opening);
  occupy(ledger, host, { task, attempt }, attempt.expectedMs);
  return { task, attempt };
}

/**
 * Leases one waiting task each time that the generator is advanced, so that bags can take turns.
 * Every idle core is served before any host is given work ahead.
 */
export function* leaseOffers(
  policy: Policy,
  window: readonly Task[],
  asking: readonly Host[],
  at: Situation,
): Generator<Claim[], void> {
  const offers = policy.arrange?.(window, at) ?? window;
  replan(policy, offers, asking, at);

  const left = new Set(offers);
  for (const aheadMs of [0, at.sharedHorizonMs ?? horizonMs(at)]) {
    for (const host of asking) {
      if (!hasRoom(at.ledger, host, aheadMs)) continue;
      for (const task of policy.pick?.(left, host, at) ?? left) {
        const claim =
          isOpenTo(policy, task, host, at) &&
          (idleCores(host) > 0 || mayQueue(task, host, at)) &&
          policy.admits?.(task, host, at) !== false &&
          grant(task, host, at);
        if (!claim) continue;
        left.delete(task);
        yield policy.copiesFirst ? [claim, ...leaseCopies(policy, [task], asking, at)] : [claim];
        if (!hasRoom(at.ledger, host, aheadMs)) break;
      }
    }
  }
  const { ledger, bag, crowd } = at;
  if (waitingTasks(bag) <= 2 * bag.running) {
    ledger.memory(bag).outlook = {
      longestOffer: max(left, pathCostLeft) ?? 0,
      medianSpeed: median(crowd, speedOf) ?? 1,
    };
  }
}

/** Gives cores that are still idle the votes that are sure to be needed, and then speed copies. */
export function leaseCopies(
  policy: Policy,
  running: readonly Task[],
  idle: readonly Host[],
  at: Situation,
): Claim[] {
  const granted: Claim[] = [];
  const take = (task: Task, host: Host, race?: number): boolean => {
    const claim =
      idleCores(host) > 0 &&
      (race !== undefined || policy.admits?.(task, host, at) !== false) &&
      grant(task, host, at, race);
    if (claim) granted.push(claim);
    return Boolean(claim);
  };
  // The task that has furthest to go is the one whose leader can least afford to wait.
  const byNeed = at.bag.segments ? sort(running, (task) => -pathCostLeft(task)) : running;
  for (const task of isVerified(at.bag) ? byNeed : []) {
    if (needsAnotherBallot(at.ledger, task)) idle.some((host) => take(task, host));
  }
  for (const { race, host } of policy.copies?.(running.flatMap(racesOf), idle, at) ?? []) {
    take(race.task, host, race.ballot);
  }
  return granted;
}
