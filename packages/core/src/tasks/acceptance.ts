import { noteHit } from '../bags/search.ts';
// When a task's results and segments are enough, and what then becomes of the task.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Task } from '../ledger/records.ts';
import { isChained, MOST_LINKS } from '../segments/chain.ts';
import { restOn, reviewChain } from '../segments/review.ts';
import { isSeasoned, lacksOf, needsSeasoned } from '../segments/standing.ts';
import { isHalting, isInConflict } from '../verification/repeats.ts';
import { awaitsProof, noteProof } from '../verification/resuming.ts';
import { awaitsSample } from '../verification/samples.ts';
import { winningVotes } from '../verification/tally.ts';
import { noteRevision, passVerdicts } from '../verification/verdicts.ts';
import { isFinal, resultsOf } from './queries.ts';
import { decide } from './state.ts';

/** The winning results, the accepted one first. The task's segments may still lack votes. */
export function acceptedVotes(ledger: Ledger, task: Task): Attempt[] | undefined {
  const results = resultsOf(task);
  const votes = winningVotes(ledger, task, results);
  if (!votes || awaitsProof(ledger, task, votes[0] as Attempt)) return undefined;
  if (!isChained(task) || !needsSeasoned(ledger, task)) return votes;
  const seasoned = results.filter((each) => !votes.includes(each) || isSeasoned(ledger, each));
  return winningVotes(ledger, task, seasoned);
}

/** Returns whether the task is now done. */
export function acceptIfSettled(ledger: Ledger, task: Task, votes: readonly Attempt[]): boolean {
  if (awaitsSample(ledger, task)) return false;
  if (isChained(task)) {
    if (lacksOf(ledger, task).length > 0) return false;
    for (const link of task.chain.links) link.isClosed = true;
    reviewChain(ledger, task);
    for (const link of task.chain.links) restOn(ledger, task, link);
  }
  const first = votes[0] as Attempt;
  noteProof(ledger.bag(task.bagId), task, first);
  noteRevision(ledger, task, first.answer);
  passVerdicts(ledger, task, votes);
  decide(ledger, task, 'done', first);
  noteHit(ledger, task, first);
  return true;
}

/** Whether a waiting task may have come nearer to being accepted, although nothing has been heard of it. */
export function mayHaveRipened(task: Task): boolean {
  if (!task.chain) return true;
  const { links } = task.chain;
  if (links.length >= MOST_LINKS - 1) return true;
  return (
    links.some(({ votes }) => votes.length > 1 && !votes.at(-1)?.hasPassed) ||
    resultsOf(task).length > 0
  );
}

/** Accepts a task whose votes have become enough, as when one of their owners is tied. */
export function recount(ledger: Ledger, task: Task): void {
  if (task.attempts.length < 2 && !task.sampled && !task.chain) return;
  if (isFinal(task) || isHalting(ledger.bag(task.bagId))) return;
  const mayBeAlone = task.sampled || task.chain !== null;
  reviewChain(ledger, task);
  const results = resultsOf(task);
  if (results.length === 0 || (!mayBeAlone && (results.length < 2 || isInConflict(results))))
    return;
  const votes = acceptedVotes(ledger, task);
  if (votes && (mayBeAlone || votes.length > 1)) acceptIfSettled(ledger, task, votes);
}
