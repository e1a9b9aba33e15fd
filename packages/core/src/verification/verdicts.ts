// What a settled task means for the owners who worked on it.

import { meanCost } from '../bags/progress.ts';
import { backOff } from '../hosts/backoff.ts';
import { chargeFailure } from '../hosts/performance.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Task } from '../ledger/records.ts';
import { isChained } from '../segments/chain.ts';
import { payChain } from '../segments/rewards.ts';
import { resultsOf } from '../tasks/queries.ts';
import { ownersOf, setCredit } from './credit.ts';
import { isShared, lineageOf } from './lineage.ts';
import { isVerified } from './mode.ts';
import { wasResumed } from './resuming.ts';
import { tieOwners } from './ties.ts';

const CHECKS_AFTER_DOUBT = 5;

/** The attempt lost a vote, but the fault may be another owner's, the comparator's or the app's. */
export function outvote(ledger: Ledger, attempt: Attempt): void {
  if (attempt.verdict !== 'wrong') attempt.verdict = 'outvoted';
  for (const each of ownersOf(ledger, attempt)) each.checksOwed = CHECKS_AFTER_DOUBT;
}

export function catchOwner(ledger: Ledger, { task, attempt }: Claim): void {
  const owner = ledger.owner(attempt.ownerId);
  if (attempt.verdict === 'wrong') return;
  if (owner.credit > 0) ledger.recall(owner);
  attempt.verdict = 'wrong';
  owner.strikes += 1;
  owner.tied = false;
  attempt.forfeit = owner.passes;
  owner.passes = 0;
  chargeFailure(ledger, { task, attempt }, 1);
  backOff(ledger, ledger.host(attempt.hostId), owner.strikes);
}

/** `byTrusted` says that a trusted run gave the accepted result. */
function condemn(ledger: Ledger, { task, attempt }: Claim, byTrusted: boolean): void {
  const bag = ledger.bag(task.bagId);
  const owner = ledger.owner(attempt.ownerId);
  // Two names must not be able to frame a third.
  const isHearsay = !byTrusted && ledger.rules.ties;
  const mayBeCheckpoint = wasResumed(attempt) && bag.resuming !== 'sound';
  const isInDoubt = isShared(attempt) || attempt.incomparable || !bag.repeatable || mayBeCheckpoint;
  if (!isHearsay && !isInDoubt) catchOwner(ledger, { task, attempt });
  else {
    if (!isShared(attempt) && owner.unchecked > 0) ledger.recall(owner);
    outvote(ledger, attempt);
  }
}

/** Takes back the blame for a task's results, whose app turned out not to repeat itself. */
export function pardon(ledger: Ledger, task: Task): void {
  for (const attempt of task.attempts) {
    if (attempt.verdict === 'wrong') {
      const owner = ledger.owner(attempt.ownerId);
      owner.strikes = Math.max(0, owner.strikes - 1);
      owner.passes += attempt.forfeit;
      chargeFailure(ledger, { task, attempt }, -1);
      ledger.host(attempt.hostId).backoffUntil = 0;
    } else if (attempt.verdict === 'outvoted') {
      for (const each of ownersOf(ledger, attempt)) each.checksOwed = 0;
    } else continue;
    attempt.verdict = null;
  }
  ledger.touch(task);
}

/** A trusted vote needs no other. Every member of a lineage has an attempt of its own. */
function restOnVotes(task: Task, votes: readonly Attempt[]): void {
  for (const vote of votes[0]?.trusted ? votes.filter(({ trusted }) => trusted) : votes) {
    vote.backing = 'live';
    for (const ownerId of lineageOf(vote).filter((id) => id !== vote.ownerId)) {
      const own = task.attempts.find((attempt) => attempt.ownerId === ownerId);
      if (own) own.backing = 'live';
    }
  }
}

/** `votes` are the winning ones, the accepted result first. */
export function passVerdicts(ledger: Ledger, task: Task, votes: readonly Attempt[]): void {
  const bag = ledger.bag(task.bagId);
  const checked = votes.length > 1 || votes[0]?.trusted === true;
  task.unchecked = (!checked || task.chain?.restsOnWord === true) && isVerified(bag);
  const isRepeated = votes[0]?.trusted && resultsOf(task).filter((each) => each.trusted).length > 1;
  bag.repeatable ||= votes.length > 1 || isRepeated === true;
  tieOwners(ledger, votes);
  if (isVerified(bag)) restOnVotes(task, votes);

  if (isChained(task)) payChain(ledger, task, votes);
  else for (const vote of votes) setCredit(ledger, vote, task.cost / meanCost(bag), ledger.now);
  for (const paid of task.unchecked ? task.attempts.filter(({ credit }) => credit > 0) : []) {
    ledger.owner(paid.ownerId).unchecked += 1;
  }
  for (const vote of votes.length > 1 ? votes : []) {
    // Only the owner that finished passes the check. An earlier one may have done almost nothing.
    const owner = ledger.owner(vote.ownerId);
    owner.passes += 1;
    owner.checksOwed = Math.max(0, owner.checksOwed - 1);
  }
  for (const attempt of resultsOf(task)) {
    if (attempt.answer !== votes[0]?.answer) {
      condemn(ledger, { task, attempt }, votes[0]?.trusted === true);
    } else if (attempt.verdict !== 'wrong') attempt.verdict = checked ? 'valid' : 'unchecked';
  }
}

/** Takes back the credit for a task's results. Checks that were passed or failed stand. */
export function withdrawVerdicts(ledger: Ledger, task: Task): void {
  for (const attempt of task.attempts) {
    if (attempt.backing === 'live') attempt.backing = null;
    if (attempt.credit === 0) continue;
    setCredit(ledger, attempt, 0, task.stateSince);
    if (task.unchecked) for (const owner of ownersOf(ledger, attempt)) owner.unchecked -= 1;
    if (attempt.verdict !== 'wrong') attempt.verdict = null;
  }
  task.unchecked = false;
}

/** Notes whether a recalled task has ended with another result than it had. */
export function noteRevision(ledger: Ledger, task: Task, answer: number | null): void {
  const old = task.attempts.find(({ id }) => id === task.doubted);
  task.doubted = null;
  if (task.revision !== 'recalled' || old?.answer === answer) return;
  task.revision = 'changed';
  ledger.bag(task.bagId).changed += 1;
}
