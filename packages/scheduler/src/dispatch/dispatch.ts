// Turns a policy's proposals into leases. The store supplies the windows, and commits the outcome.
import {
  type Claim,
  giveUp,
  type Host,
  isVerified,
  type Ledger,
  lease,
  needsAnotherBallot,
  openingFor,
  racesOf,
  type Task,
} from '@tabgrid/core';
import { PLAN_SIZE } from '../policies/planning.ts';
import { policyNamed } from '../policies/registry.ts';
import type { Situation } from '../policy.ts';
import { appetite, hasRoom, horizonMs, idleCores, measureLoad, occupy } from './load.ts';
import { isOpenTo, replan } from './reservations.ts';

/** The most hosts, and the most running tasks, that a policy is shown. */
export const CROWD_SIZE = 256;
export const RUNNING_WINDOW = 256;
/** Offers beyond what the hosts can take, since some may be barred to them or reserved. */
const SPARE_OFFERS = 32;

/** An honest host stops a hung app itself, at the bag's timeout. This is for one that does not. */
function hasHung(ledger: Ledger, { task, attempt }: Claim): boolean {
  const quietMs = ledger.now - (attempt.advancedAt ?? attempt.startedAt ?? attempt.leasedAt);
  const downloadMs = 20 * ledger.rules.leaseMs;
  return quietMs > 2 * ledger.bag(task.bagId).timeoutMs + downloadMs;
}

/** After a host's sync: drops what the policy has given up on, and returns what it still holds. */
export function reviewHost(ledger: Ledger, host: Host, claims: readonly Claim[]): Claim[] {
  const isLeased = (claim: Claim): boolean => claim.attempt.state === 'leased';
  for (const claim of claims.filter(isLeased)) {
    const policy = policyNamed(ledger.bag(claim.task.bagId).policy);
    if (hasHung(ledger, claim) || policy.givesUp?.(claim, ledger)) giveUp(ledger, claim);
  }
  const held = claims.filter(isLeased);
  measureLoad(ledger, host, held);
  return held;
}

/** How many offers `leaseOffers` needs for these hosts from each queue: returned tasks, then untried. */
export function offerWindow(asking: readonly Host[], at: Situation): number {
  const wanted = appetite(asking, at);
  if (wanted === 0) return 0;
  return policyNamed(at.bag.policy).plannedOnly ? PLAN_SIZE : wanted + SPARE_OFFERS;
}

function grant(
  task: Task,
  host: Host,
  { ledger, crowd }: Situation,
  race?: number,
): Claim | undefined {
  const opening = openingFor(ledger, task, host, crowd, race);
  if (!opening) return undefined;
  const attempt = lease(ledger, task, host, opening);
  occupy(ledger, host, attempt.expectedMs);
  return { task, attempt };
}

/** Leases waiting tasks. Every idle core is served before any host is given work ahead. */
export function leaseOffers(
  offers: readonly Task[],
  asking: readonly Host[],
  at: Situation,
): Claim[] {
  const policy = policyNamed(at.bag.policy);
  replan(policy, offers, asking, at);

  const granted: Claim[] = [];
  const left = new Set(offers);
  for (const aheadMs of [0, horizonMs(at)]) {
    for (const host of asking) {
      for (const task of left) {
        if (!hasRoom(at.ledger, host, aheadMs)) break;
        const claim = isOpenTo(policy, task, host, at) && grant(task, host, at);
        if (!claim) continue;
        granted.push(claim);
        left.delete(task);
      }
    }
  }
  return granted;
}

export function makesCopies({ bag }: Situation): boolean {
  return bag.running > 0 && (isVerified(bag) || policyNamed(bag.policy).copies !== undefined);
}

/** Gives cores that are still idle copies of running tasks: votes sure to be needed, then speed copies. */
export function leaseCopies(
  running: readonly Task[],
  asking: readonly Host[],
  at: Situation,
): Claim[] {
  const policy = policyNamed(at.bag.policy);
  const unsettled = running.filter(
    (task) => isVerified(at.bag) && needsAnotherBallot(at.ledger, task),
  );
  const granted: Claim[] = [];
  for (const host of asking) {
    const take = (task: Task, race?: number): void => {
      const claim = idleCores(host) > 0 && grant(task, host, at, race);
      if (claim) granted.push(claim);
    };
    for (const task of unsettled) take(task);
    if (idleCores(host) === 0) continue;
    for (const race of policy.copies?.(running.flatMap(racesOf), host, at) ?? [])
      take(race.task, race.ballot);
  }
  return granted;
}
