// Names are free, so two strangers who agree may be one person. An owner is tied once it has agreed
// with the referee, a trusted host or a tied owner. Owners that agree only with each other never are.

import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Claim, Owner } from '../ledger/records.ts';
import { lineageOf } from './lineage.ts';
import { isVerified } from './mode.ts';
import { runsOwnApp } from './repeats.ts';

/** A run that takes longer would keep the referee from every other bag. */
const LONGEST_TASK_MS = 180_000;

type Vote = Pick<Attempt, 'ownerId' | 'start' | 'trusted'>;

/** Whether the bag accepts only a result that has an anchor among its votes. */
export function needsAnchor({ rules }: Ledger, bag: Bag): boolean {
  return rules.ties && isVerified(bag);
}

export function noteLength(ledger: Ledger, { task, attempt }: Claim): void {
  if (attempt.computeMs <= LONGEST_TASK_MS || !ledger.host(attempt.hostId).referee) return;
  if (!runsOwnApp(task) && !task.chain) ledger.bag(task.bagId).hasLongTasks = true;
}

/** An owner that has been outvoted is no anchor until it has passed the checks that it owes. */
export function isFirmlyTied({ tied, checksOwed }: Owner): boolean {
  return tied && checksOwed === 0;
}

/** Whether the vote is trusted, or all of the work in it is that of firmly tied owners. */
export function isAnchor(ledger: Ledger, vote: Vote): boolean {
  return vote.trusted || lineageOf(vote).every((id) => isFirmlyTied(ledger.owner(id)));
}

/** Only the owner that finished a result is tied by it. An earlier one may have done almost nothing. */
export function tieOwners(ledger: Ledger, votes: readonly Vote[]): void {
  if (votes.length < 2 || !votes.some((vote) => isAnchor(ledger, vote))) return;
  for (const { ownerId } of votes) ledger.owner(ownerId).tied = true;
}
