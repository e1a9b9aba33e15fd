// A checkpoint that leaves something out gives a wrong result on every host that resumes from it, so
// votes cannot find the fault. Two runs that were resumed at different steps can.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Task } from '../ledger/records.ts';
import { resultsOf } from '../tasks/queries.ts';
import { isVerified } from './mode.ts';

export const wasResumed = ({ resumedAt }: Pick<Attempt, 'resumedAt'>): boolean => resumedAt > 0;

export function resumedApart(runs: readonly Attempt[]): boolean {
  return runs.some(({ resumedAt }) => resumedAt !== runs[0]?.resumedAt);
}

function agreeingWith(task: Task, { answer }: Pick<Attempt, 'answer'>): Attempt[] {
  return resultsOf(task).filter((result) => result.answer === answer);
}

/** Whether this result may only be the answer that a faulty checkpoint leads to. */
export function awaitsProof(ledger: Ledger, task: Task, result: Pick<Attempt, 'answer'>): boolean {
  const bag = ledger.bag(task.bagId);
  // Two runs of an app that does not repeat itself can show nothing.
  if (bag.resuming === 'sound' || !isVerified(bag) || bag.unrepeatable) return false;
  const runs = agreeingWith(task, result);
  if (runs.length === 0 || !runs.every(wasResumed)) return false;
  return bag.resuming === 'unsound' || !resumedApart(runs);
}

/** `result` has just been accepted. */
export function noteProof(bag: Bag, task: Task, result: Attempt): void {
  if (bag.resuming === null && resumedApart(agreeingWith(task, result))) bag.resuming = 'sound';
}

/** A host's word can only move this later: the server knows what it handed over. */
export function hearResumed(attempt: Attempt, resumedAt = 0): void {
  attempt.resumedAt = Math.max(attempt.resumedAt, resumedAt);
}
