import { ranEarlierApp } from '../bags/mend.ts';
import { doubtHit } from '../bags/search.ts';
// Takes back accepted work that has turned out to rest on too little.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Owner, Task } from '../ledger/records.ts';
import { dropChain } from '../segments/disputes.ts';
import { leasedAttempts, resultsOf } from '../tasks/queries.ts';
import { cancelAttempts, setState, settle } from '../tasks/state.ts';
import { lineageOf } from './lineage.ts';
import { wasResumed } from './resuming.ts';
import { winningVotes } from './tally.ts';
import { withdrawVerdicts } from './verdicts.ts';

/** A banned owner's result would otherwise be held against a trusted run, and the app be blamed. */
export function distrustBanned(ledger: Ledger, task: Task): void {
  for (const result of resultsOf(task)) result.trusted &&= !ledger.owner(result.ownerId).banned;
}

/** The task's result stays in its story, and is shown as doubtful until it is replaced. */
function reopen(ledger: Ledger, task: Task): void {
  task.doubted = task.decidedBy;
  withdrawVerdicts(ledger, task);
  distrustBanned(ledger, task);
  task.decidedBy = null;
  task.audited = true;
  task.sampled = false;
  if (task.revision === 'changed') ledger.bag(task.bagId).changed -= 1;
  if (task.revision === null) ledger.bag(task.bagId).recalled += 1;
  task.revision = 'recalled';
  const bag = ledger.bag(task.bagId);
  for (const attempt of task.attempts) attempt.annulled ||= ranEarlierApp(bag, attempt);
  doubtHit(bag, task);
  setState(ledger, task, 'waiting');
}

function reopenWithout(ledger: Ledger, task: Task, owner: Owner): void {
  const bag = ledger.bag(task.bagId);
  const cause = owner.banned ? 'ban' : 'vote';
  bag.recallCause = bag.recalled === 0 || bag.recallCause === cause ? cause : 'either';
  reopen(ledger, task);
}

function annul(ledger: Ledger, task: Task, attempts: readonly Attempt[]): void {
  cancelAttempts(
    ledger,
    leasedAttempts(task).filter((each) => attempts.includes(each)),
  );
  for (const attempt of attempts) {
    attempt.annulled = true;
    attempt.checkpoint = null;
  }
  settle(ledger, task);
}

/** Reopens the task unless it has enough votes without this owner, who was caught or banned. */
export function recallTask(ledger: Ledger, task: Task, caught: Owner): void {
  const isItsWork = (attempt: Attempt): boolean =>
    lineageOf(attempt).some((id) => ledger.owner(id).id === caught.id);
  const own = task.attempts.filter((attempt) => attempt.backing === 'live' && isItsWork(attempt));
  if (own.length === 0) return;
  for (const attempt of own) attempt.backing = 'withdrawn';
  ledger.touch(task);
  // The states of its segments have been dropped, so they can only be run again from the beginning.
  if (own.some(({ course }) => (course?.weightMs ?? 0) > 0 || (course && task.state === 'done'))) {
    if (task.state === 'done') reopenWithout(ledger, task, caught);
    dropChain(ledger, task);
    annul(ledger, task, task.attempts);
  } else if (task.state === 'done') {
    const votes = task.unchecked ? undefined : winningVotes(ledger, task, resultsOf(task));
    if (!votes || (votes.length < 2 && !votes[0]?.trusted)) reopenWithout(ledger, task, caught);
  }
}

/** Drops all that was resumed, in a bag whose results that changes. */
export function straightenTask(ledger: Ledger, task: Task): void {
  const decider = task.attempts.find(({ id }) => id === task.decidedBy);
  if (task.state === 'failed') return;
  if (decider) {
    const straight = resultsOf(task).filter((result) => !wasResumed(result));
    if (straight.some(({ answer }) => answer === decider.answer)) return;
    reopen(ledger, task);
  }
  dropChain(ledger, task);
  for (const attempt of task.attempts) attempt.checkpoint = null;
  annul(ledger, task, task.attempts.filter(wasResumed));
}
