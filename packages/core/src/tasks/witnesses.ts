// An error may be the app's or its host's. A witness is an attempt whose host there was no reason to
// doubt when it was leased, and only witnesses can fail a task.
import { hasProvedRuntime } from '../hosts/abilities.ts';
import { FAILING_ERRORS, isBlamedLately, isBlamedSince } from '../hosts/backoff.ts';
import { isTrustedFor } from '../hosts/trust.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Host, Task } from '../ledger/records.ts';
import { isShared, lineageOf, overlap } from '../verification/lineage.ts';
import { hasReferee } from '../verification/referee.ts';
import { patienceMs } from '../verification/repeats.ts';
import { wouldBeTrusted } from '../verification/tally.ts';
import { errorsOf, resultsOf } from './queries.ts';

/** An error after a hand-over may be the checkpoint's fault, so it counts for less. */
const SHARED_ERROR_WEIGHT = 0.25;
/** A task stops waiting for idle newcomers after this many errors, since more may keep arriving. */
const MOST_ERRORS_FOR_NEWCOMERS = 8;
/** In a bag that works, a host with this many failures and no result is taken to be broken. */
const MOST_FAILURES_UNPROVEN = 10;

/** Whether the app has given a result, or got part of the way, on any host. */
function appWorks(bag: Bag): boolean {
  return bag.done > 0 || bag.unitMs !== null;
}

function hasCleanRecord(host: Host): boolean {
  return host.errorsInRow === 0 && host.failures <= host.results / 4;
}

/** Whether a host is present that has a clean record, and has not erred on the task. */
function betterWitnessExists(task: Task, host: Host, crowd: readonly Host[]): boolean {
  const errors = errorsOf(task);
  return crowd.some(
    (other) =>
      other.ownerId !== host.ownerId &&
      hasCleanRecord(other) &&
      (other.results > 0 || other.held > 0 || errors.length < MOST_ERRORS_FOR_NEWCOMERS) &&
      errors.every((error) => error.ownerId !== other.ownerId),
  );
}

/** Whether an error of this host on this task would say more about the task than about the host. */
export function isWitness(ledger: Ledger, task: Task, host: Host, crowd: readonly Host[]): boolean {
  if (host.results > 0 && hasCleanRecord(host)) return true;
  const bag = ledger.bag(task.bagId);
  const trusted = isTrustedFor(host, bag);
  if (trusted && host.errorsInRow < FAILING_ERRORS) return true;
  const proven = trusted || (host.results > 0 && !isBlamedLately(ledger, host));
  // A broken app gives every host errors in a row, so those alone cast no doubt on a host.
  if (!appWorks(bag)) return proven || bag.failed > 0 || !betterWitnessExists(task, host, crowd);
  // A newcomer can prove itself on an untried task, for as long as there is one.
  const excused = bag.tried === bag.total && host.failures < MOST_FAILURES_UNPROVEN;
  return (proven || excused) && !betterWitnessExists(task, host, crowd);
}

/** An owner that keeps erring on a task gets it ever more rarely, since the trouble may yet pass. */
export function mustWaitToRetry(ledger: Ledger, task: Task, host: Host, witness: boolean): boolean {
  const own = errorsOf(task).filter((error) => error.ownerId === host.ownerId && !isShared(error));
  const beyond = own.length - ledger.rules.failedAttempts;
  if (beyond < 0) return false;
  const bag = ledger.bag(task.bagId);
  if (witness && (isTrustedFor(host, bag) || own.every((error) => !error.witness))) return false;
  return ledger.now - (own.at(-1)?.endedAt ?? 0) < patienceMs(ledger, bag) * 2 ** beyond;
}

/** Whether the error's host has since been shown to err on tasks that others can run. */
export function isDiscredited(ledger: Ledger, error: Attempt): boolean {
  return isBlamedSince(ledger.host(error.hostId), error.endedAt ?? 0);
}

/** How many of these errors have no owner's work in common. Errors from one bad checkpoint count once. */
function countVoices(errors: readonly Attempt[]): number {
  const voices: Attempt[] = [];
  for (const error of errors.toSorted((a, b) => lineageOf(a).length - lineageOf(b).length)) {
    if (!voices.some((voice) => overlap(lineageOf(voice), lineageOf(error)))) voices.push(error);
  }
  return voices.length;
}

/** Whether the task's errors, of which `last` has just come, show that the fault is the task's own. */
export function isProvenFaulty(ledger: Ledger, task: Task, last: Attempt): boolean {
  if (!last.witness) return false;
  const { failedAttempts } = ledger.rules;
  // Until the app has worked somewhere, newcomers are doubted only while a better witness is there.
  const bag = ledger.bag(task.bagId);
  const allCount = !appWorks(bag);
  const errors = errorsOf(task).filter(
    (error) => (allCount || error.witness) && !isDiscredited(ledger, error),
  );
  const weight = errors.reduce((sum, e) => sum + (isShared(e) ? SHARED_ERROR_WEIGHT : 1), 0);
  // A task that has given a result can run, so it takes more errors to fail it.
  if (weight < failedAttempts * (1 + resultsOf(task).length)) return false;
  const hasTrustedError = errors.some((error) => wouldBeTrusted(ledger, error));
  // Broken or lying newcomers who are alone with a new bag must not fail it. The referee tries first.
  if (allCount && bag.failed === 0 && hasReferee(ledger.rules, bag)) return hasTrustedError;
  // No host can show that it is sound by a result of an app that never gives one.
  const isSound = (host: Host): boolean =>
    host.results > 0 || (allCount && hasProvedRuntime(host, bag));
  return (
    hasTrustedError ||
    countVoices(errors.filter((error) => isSound(ledger.host(error.hostId)))) >= 2 ||
    countVoices(errors) >= Math.max(2, failedAttempts)
  );
}
