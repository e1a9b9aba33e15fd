// What a result or an error does to its task.
import { backOff, FAILING_ERRORS } from '../hosts/backoff.ts';
import { chargeFailure, learnFromResult } from '../hosts/performance.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Task } from '../ledger/records.ts';
import { auditChance } from '../verification/credibility.ts';
import { isShared, lineageOf, overlap } from '../verification/lineage.ts';
import {
  isHalting,
  isInConflict,
  runsOwnApp,
  trustedResultsDiffer,
  weighRepeat,
} from '../verification/repeats.ts';
import { isAudited, winningVotes, wouldBeTrusted } from '../verification/tally.ts';
import { noteRevision, passVerdicts } from '../verification/verdicts.ts';
import { recordComputeTime } from './attempts.ts';
import { isSuperseded, reportTime } from './lateness.ts';
import { errorsOf, hasReported, isFinal, leasedAttempts, resultsOf } from './queries.ts';
import { cancelAttempts, decide, settle } from './state.ts';
import { isDiscredited, isProvenFaulty } from './witnesses.ts';

/** An attempt's first report counts while the task needs it, even if the attempt's lease has ended. */
export function wantsReport(ledger: Ledger, claim: Claim): boolean {
  const { task, attempt } = claim;
  const bag = ledger.bag(task.bagId);
  const open = !hasReported(attempt) && !attempt.annulled && !isFinal(task) && !bag.deletedAt;
  return open && bag.state !== 'cancelled' && !isHalting(bag) && !isSuperseded(claim);
}

function close(
  ledger: Ledger,
  { task, attempt }: Claim,
  state: 'finished' | 'error',
  ms: number,
): void {
  recordComputeTime(ledger, attempt, ms);
  attempt.endedAt = reportTime(ledger, task);
  attempt.state = state;
}

function ownErrors(task: Task): Attempt[] {
  return errorsOf(task).filter((error) => !isShared(error));
}

/** Only now that the task has run elsewhere is an error known to be its host's fault. */
function backOffFailingHosts(ledger: Ledger, task: Task): void {
  for (const { hostId } of ownErrors(task)) {
    const host = ledger.host(hostId);
    if (host.errorsInRow >= FAILING_ERRORS) backOff(ledger, host, host.errorsInRow - 1);
  }
}

/** A job then passes the bag's tasks, this one among them, to `failUnrepeatable`. */
function showUnrepeatable(ledger: Ledger, { task, attempt }: Claim): void {
  const bag = ledger.bag(task.bagId);
  bag.repeatsOwed = 0;
  if (runsOwnApp(task)) {
    noteRevision(ledger, task, null);
    decide(ledger, task, 'failed', attempt);
    return;
  }
  bag.unrepeatable = 'halting';
  settle(ledger, task);
}

/** `votes` are the winning ones, the accepted result first. */
function accept(ledger: Ledger, task: Task, votes: readonly Attempt[]): void {
  const first = votes[0] as Attempt;
  noteRevision(ledger, task, first.answer);
  passVerdicts(ledger, task, votes);
  decide(ledger, task, 'done', first);
}

/** Accepts a task whose results have become enough, as when one of their owners is tied. */
export function recount(ledger: Ledger, task: Task): void {
  if (task.attempts.length < 2 || isHalting(ledger.bag(task.bagId))) return;
  const results = resultsOf(task);
  if (isFinal(task) || results.length < 2 || isInConflict(results)) return;
  const votes = winningVotes(ledger, task, results);
  if (votes && votes.length > 1) accept(ledger, task, votes);
}

/** `answer` is that of an earlier result of the task which this one agrees with, or a new number. */
export function hearResult(ledger: Ledger, claim: Claim, computeMs: number, answer: number): void {
  if (!wantsReport(ledger, claim)) return;
  const { task, attempt } = claim;
  const late = attempt.state !== 'leased';
  close(ledger, { task, attempt }, 'finished', computeMs);
  attempt.answer = answer;
  attempt.trusted = wouldBeTrusted(ledger, attempt);
  ledger.host(attempt.hostId).errorsInRow = 0;
  learnFromResult(ledger, claim);
  backOffFailingHosts(ledger, task);

  // Drawn after the result is in, so that its host cannot have known.
  task.audited =
    isAudited(ledger, task) || ledger.random() < auditChance(ledger.owner(attempt.ownerId));
  const results = resultsOf(task, attempt);
  if (results.length > 1) weighRepeat(ledger.bag(task.bagId), results, attempt);
  if (trustedResultsDiffer(results)) {
    showUnrepeatable(ledger, claim);
    return;
  }
  const votes = winningVotes(ledger, task, results);
  if (votes) accept(ledger, task, votes);
  else {
    const isSpent = (other: Attempt): boolean =>
      other.ballot === attempt.ballot ||
      overlap(lineageOf(other), lineageOf(attempt)) ||
      (late && other.network === attempt.network && !wouldBeTrusted(ledger, other));
    cancelAttempts(ledger, leasedAttempts(task).filter(isSpent));
    settle(ledger, task);
  }
}

export function hearError(ledger: Ledger, claim: Claim, computeMs: number): void {
  if (!wantsReport(ledger, claim)) return;
  const { task, attempt } = claim;
  close(ledger, { task, attempt }, 'error', computeMs);
  if (!isShared(attempt)) {
    chargeFailure(ledger, claim, 1);
    ledger.host(attempt.hostId).errorsInRow += 1;
  }

  if (!isProvenFaulty(ledger, task, attempt)) {
    settle(ledger, task);
    return;
  }
  // It fails wherever it runs, so the fault is the app's and the hosts are forgiven.
  for (const error of ownErrors(task)) {
    chargeFailure(ledger, { task, attempt: error }, -1);
    if (!isDiscredited(ledger, error)) ledger.host(error.hostId).errorsInRow = 0;
  }
  noteRevision(ledger, task, null);
  decide(ledger, task, 'failed', attempt);
}
