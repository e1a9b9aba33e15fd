// Results that differ mean a liar, or an app that does not repeat itself. A vote would hide such an
// app, because it picks the common outcome over the rare one. Only a trusted host can tell the two
// causes apart, by running a task twice.
import { OWN_APP } from '../assets.ts';
import { meanCost, workMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Task } from '../ledger/records.ts';
import { leasedAttempts, resultsOf } from '../tasks/queries.ts';

/** An app that differs only now and then can agree with itself by luck, so one repeat is too few. */
const REPEATS_PER_CONFLICT = 3;
const MOST_REPEATS_OWED = 30;

export function isInConflict(results: readonly Pick<Attempt, 'answer'>[]): boolean {
  return results.some(({ answer }) => answer !== results[0]?.answer);
}

/** How long a task waits for a better-suited host, which may never have a free core. */
export function patienceMs(ledger: Ledger, bag: Bag): number {
  return 2 * (ledger.rules.leaseMs + workMs(bag, meanCost(bag)));
}

/** A conflict waits far longer for a trusted host, which may be in the middle of another bag's task. */
export function trustedPatienceMs(ledger: Ledger, bag: Bag): number {
  return 20 * patienceMs(ledger, bag);
}

/** Whether the task's one trusted result is in doubt, and its host is still here to repeat it. */
export function awaitsRepeat(ledger: Ledger, task: Task): boolean {
  const bag = ledger.bag(task.bagId);
  if (bag.repeatsOwed === 0 && task.attempts.length < 2) return false;
  const results = resultsOf(task);
  const [first, second] = results.filter((result) => result.trusted);
  if (!first || second) return false;
  if (!isInConflict(results) && (bag.repeatsOwed === 0 || results.length > 1)) return false;
  if (leasedAttempts(task).some(({ hostId }) => hostId === first.hostId)) return true;
  const { leaseUntil, cores } = ledger.host(first.hostId);
  const waitedMs = ledger.now - (first.endedAt ?? 0);
  return leaseUntil !== null && cores > 0 && waitedMs < trustedPatienceMs(ledger, bag);
}

/** Keeps count of the bag's conflicts, as `attempt`'s result comes in. */
export function weighRepeat(bag: Bag, results: readonly Attempt[], attempt: Attempt): void {
  const earlier = results.filter((result) => result !== attempt);
  const isRepeat = attempt.trusted && earlier.some(({ trusted }) => trusted);
  if (isInConflict(results) && !isInConflict(earlier)) {
    bag.repeatsOwed = Math.min(MOST_REPEATS_OWED, bag.repeatsOwed + REPEATS_PER_CONFLICT);
  } else if (isRepeat || (!isInConflict(results) && earlier.length > 0 && hasTrusted(results))) {
    bag.repeatsOwed = Math.max(0, bag.repeatsOwed - 1);
  }
}

function hasTrusted(results: readonly Attempt[]): boolean {
  return results.some(({ trusted }) => trusted);
}

export function trustedResultsDiffer(results: readonly Attempt[]): boolean {
  return isInConflict(results.filter(({ trusted }) => trusted));
}

/** A reduce has an app of its own, which says nothing about its bag's. */
export function runsOwnApp({ files }: Task): boolean {
  return files?.some((file) => 'name' in file && file.name === OWN_APP) ?? false;
}

/** Whether the bag's tasks are being failed, since its app was shown not to repeat itself. */
export function isHalting({ unrepeatable }: Bag): boolean {
  return unrepeatable === 'halting';
}
