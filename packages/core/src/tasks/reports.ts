import { ranEarlierApp } from '../bags/mend.ts';
// What a result or an error does to its task.
import { taskMs, untriedTasks } from '../bags/progress.ts';
import { backOff, FAILING_ERRORS } from '../hosts/backoff.ts';
import { chargeFailure, learnFromResult } from '../hosts/performance.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Task } from '../ledger/records.ts';
import { isChained, isOnCourse } from '../segments/chain.ts';
import { dropChain } from '../segments/disputes.ts';
import { reviewChain } from '../segments/review.ts';
import { isAgreedTo, lacksOf } from '../segments/standing.ts';
import { auditChance } from '../verification/credibility.ts';
import { isShared, lineageOf, overlap } from '../verification/lineage.ts';
import { isVerified } from '../verification/mode.ts';
import { straightenTask } from '../verification/recall.ts';
import {
  isHalting,
  runsOwnApp,
  trustedResultsDiffer,
  weighRepeat,
} from '../verification/repeats.ts';
import { resumedApart, wasResumed } from '../verification/resuming.ts';
import { drawsSample } from '../verification/samples.ts';
import { isAudited, wouldBeTrusted } from '../verification/tally.ts';
import { noteRevision } from '../verification/verdicts.ts';
import { acceptedVotes, acceptIfSettled } from './acceptance.ts';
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
  if (ranEarlierApp(bag, attempt) || (task.chain && !isOnCourse(attempt))) return false;
  if (bag.resuming === 'unsound' && wasResumed(attempt)) return false;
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

/** Trusted results differ. If they were resumed at different steps, that is the first suspect. */
function showDifference(ledger: Ledger, claim: Claim): void {
  const { task } = claim;
  const bag = ledger.bag(task.bagId);
  if (!resumedApart(resultsOf(task).filter(({ trusted }) => trusted)))
    showUnrepeatable(ledger, claim);
  else {
    bag.resuming = 'unsound';
    bag.repeatsOwed = 0;
    straightenTask(ledger, task);
  }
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
  const results = resultsOf(task);
  if (results.length > 1) weighRepeat(ledger.bag(task.bagId), results, attempt);
  if (trustedResultsDiffer(results)) {
    showDifference(ledger, claim);
    return;
  }
  reviewChain(ledger, task);
  const votes = acceptedVotes(ledger, task);
  if (votes && results.length === votes.length) task.sampled ||= isSampled(ledger, task, votes);
  if (votes && acceptIfSettled(ledger, task, votes)) return;
  const isSpent = (other: Attempt): boolean => {
    if (other.course) return other.course.leads && votes !== undefined;
    return (
      votes !== undefined ||
      other.ballot === attempt.ballot ||
      overlap(lineageOf(other), lineageOf(attempt)) ||
      (late && other.network === attempt.network && !wouldBeTrusted(ledger, other))
    );
  };
  cancelAttempts(ledger, leasedAttempts(task).filter(isSpent));
  settle(ledger, task);
}

/** A long run on the referee is not begun so late that the bag would end up waiting for it. */
function isSampled(ledger: Ledger, task: Task, votes: readonly Attempt[]): boolean {
  const bag = ledger.bag(task.bagId);
  const isLong = !task.chain && taskMs(bag, task, task.cost) > ledger.rules.leaseMs;
  if (!isVerified(bag) || (isLong && untriedTasks(bag) === 0)) return false;
  return drawsSample(ledger, task, votes);
}

/** Returns whether the error may be that of a faulty checkpoint, so that the task goes on without any. */
function givesUpChain(ledger: Ledger, task: Task): boolean {
  if (!isChained(task) || ledger.bag(task.bagId).resuming === 'sound') return false;
  if (!errorsOf(task).every(wasResumed)) return false;
  if (task.attempts.some((each) => wasResumed(each) && (each.course?.step ?? 0) > each.resumedAt))
    return false;
  dropChain(ledger, task);
  settle(ledger, task);
  return true;
}

export function hearError(ledger: Ledger, claim: Claim, computeMs: number): void {
  if (!wantsReport(ledger, claim)) return;
  const { task, attempt } = claim;
  close(ledger, { task, attempt }, 'error', computeMs);
  // The state that it was given may be poisoned. Checking the segments before it will show.
  if (isChained(task) && !isAgreedTo(lacksOf(ledger, task), attempt.start?.step ?? 0)) {
    attempt.annulled = true;
    settle(ledger, task);
    return;
  }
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
  if (givesUpChain(ledger, task)) return;
  noteRevision(ledger, task, null);
  decide(ledger, task, 'failed', attempt);
}
