// What a settled task means for the owners who worked on it.

import { meanCost, workMs } from '../bags/progress.ts';
import { backOff } from '../hosts/backoff.ts';
import { chargeFailure } from '../hosts/performance.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Owner, Task } from '../ledger/records.ts';
import { addRecentCredit } from '../owners/recent-credit.ts';
import { resultsOf } from '../tasks/queries.ts';
import { setState } from '../tasks/state.ts';
import { isShared, lineageOf } from './lineage.ts';
import { isVerified } from './mode.ts';
import { hasReferee } from './referee.ts';
import { tieOwners } from './ties.ts';

const CHECKS_AFTER_DOUBT = 5;

function ownersOf(ledger: Ledger, attempt: Attempt): Owner[] {
  return lineageOf(attempt).map((id) => ledger.owner(id));
}

/** A lineage shares its credit equally. Any finer measure would rest on the hosts' own claims. */
function setCredit(ledger: Ledger, attempt: Attempt, credit: number, earnedAt: number): void {
  const owners = ownersOf(ledger, attempt);
  const share = (credit - attempt.credit) / owners.length;
  const bag = ledger.bag(attempt.bagId);
  for (const owner of owners) {
    owner.credit += share;
    addRecentCredit(owner, share, earnedAt);
    owner.acceptedMs = Math.max(0, owner.acceptedMs + share * workMs(bag, meanCost(bag)));
  }
  attempt.credit = credit;
}

/** `byTrusted` says that a trusted run gave the accepted result. */
function condemn(ledger: Ledger, { task, attempt }: Claim, byTrusted: boolean): void {
  const bag = ledger.bag(task.bagId);
  const owner = ledger.owner(attempt.ownerId);
  if (!isShared(attempt) && owner.unchecked > 0) ledger.recall(owner);
  // Where there is a referee, two names cannot frame a third.
  const isHearsay = !byTrusted && hasReferee(ledger.rules, bag);
  // The fault may also be another owner's, the comparator's or the app's.
  if (isHearsay || isShared(attempt) || attempt.incomparable || !bag.repeatable) {
    attempt.verdict = 'outvoted';
    for (const each of ownersOf(ledger, attempt)) each.checksOwed = CHECKS_AFTER_DOUBT;
    return;
  }
  attempt.verdict = 'wrong';
  owner.strikes += 1;
  owner.tied = false;
  attempt.forfeit = owner.passes;
  owner.passes = 0;
  chargeFailure(ledger, { task, attempt }, 1);
  backOff(ledger, ledger.host(attempt.hostId), owner.strikes);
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

/** `votes` are the winning ones, the accepted result first. */
export function passVerdicts(ledger: Ledger, task: Task, votes: readonly Attempt[]): void {
  const bag = ledger.bag(task.bagId);
  const checked = votes.length > 1 || votes[0]?.trusted === true;
  task.unchecked = !checked && isVerified(bag);
  const isRepeated = votes[0]?.trusted && resultsOf(task).filter((each) => each.trusted).length > 1;
  bag.repeatable ||= votes.length > 1 || isRepeated === true;
  tieOwners(ledger, votes);

  for (const vote of votes) {
    setCredit(ledger, vote, task.cost / meanCost(bag), ledger.now);
    // Only the owner that finished passes the check. An earlier one may have done almost nothing.
    const owner = ledger.owner(vote.ownerId);
    if (task.unchecked) owner.unchecked += 1;
    if (votes.length === 1) continue;
    owner.passes += 1;
    owner.checksOwed = Math.max(0, owner.checksOwed - 1);
  }
  for (const attempt of resultsOf(task, votes[0])) {
    if (attempt.answer === votes[0]?.answer) attempt.verdict = checked ? 'valid' : 'unchecked';
    else condemn(ledger, { task, attempt }, votes[0]?.trusted === true);
  }
}

/** Takes back the credit for a task's results. Checks that were passed or failed stand. */
export function withdrawVerdicts(ledger: Ledger, task: Task): void {
  for (const vote of task.attempts.filter((attempt) => attempt.credit > 0)) {
    setCredit(ledger, vote, 0, task.stateSince);
    if (task.unchecked) for (const owner of ownersOf(ledger, vote)) owner.unchecked -= 1;
    vote.verdict = null;
  }
  task.unchecked = false;
}

/** Notes whether a recalled task has ended with another result than it first had. */
export function noteRevision(ledger: Ledger, task: Task, answer: number | null): void {
  if (task.revision !== 'recalled') return;
  const [first] = resultsOf(task).sort((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0));
  if (first?.answer === answer) return;
  task.revision = 'changed';
  ledger.bag(task.bagId).changed += 1;
}

/** Reopens a task that is done on a caught owner's word. Its result stays, as a doubtful vote. */
export function recallTask(ledger: Ledger, task: Task, caught: Owner): void {
  const result = task.attempts.find(({ id }) => id === task.decidedBy);
  if (!task.unchecked || !result || !lineageOf(result).includes(caught.id)) return;
  withdrawVerdicts(ledger, task);
  task.decidedBy = null;
  task.audited = true;
  task.revision = 'recalled';
  ledger.bag(task.bagId).recalled += 1;
  setState(ledger, task, 'waiting');
}
