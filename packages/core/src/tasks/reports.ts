// What a result or an error does to its task.
import { chargeFailure, learnFromResult } from '../hosts/performance.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Task } from '../ledger/records.ts';
import { recordComputeTime } from './attempts.ts';
import { decide, isFinal, settle } from './state.ts';

/** A report counts once, even after its lease ended, for as long as the task needs it. */
export function wantsReport(ledger: Ledger, { task, attempt }: Claim): boolean {
  const reported = attempt.state === 'finished' || attempt.state === 'error';
  const cancelled = ledger.bag(task.bagId).state === 'cancelled';
  return !reported && !attempt.annulled && !isFinal(task) && !cancelled;
}

export function failedAttempts(task: Task): Attempt[] {
  return task.attempts.filter((attempt) => attempt.state === 'error' && !attempt.annulled);
}

function close(ledger: Ledger, attempt: Attempt, state: 'finished' | 'error', ms: number): void {
  recordComputeTime(ledger, attempt, ms);
  attempt.state = state;
  attempt.endedAt = ledger.now;
}

export function hearResult(ledger: Ledger, claim: Claim, computeMs: number): void {
  if (!wantsReport(ledger, claim)) return;
  close(ledger, claim.attempt, 'finished', computeMs);
  learnFromResult(ledger, claim);
  decide(ledger, claim.task, 'done', claim.attempt);
}

export function hearError(ledger: Ledger, claim: Claim, computeMs: number): void {
  if (!wantsReport(ledger, claim)) return;
  const { task, attempt } = claim;
  close(ledger, attempt, 'error', computeMs);
  chargeFailure(ledger, claim, 1);

  const failed = failedAttempts(task);
  if (failed.length < ledger.rules.failedAttempts) {
    settle(ledger, task);
    return;
  }
  // It fails wherever it runs, so the fault is the app's and the hosts are forgiven.
  for (const each of failed) chargeFailure(ledger, { task, attempt: each }, -1);
  decide(ledger, task, 'failed', attempt);
}
