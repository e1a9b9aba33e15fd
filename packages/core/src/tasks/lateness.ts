// An attempt that has ended may still report or carry on. Leases given since then were checked as if
// it never would, so its host must not gain by that what a lease would have been refused.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Task } from '../ledger/records.ts';
import { resultsOf } from './queries.ts';

/**
 * The time to give a report that is heard now. Rules read the order of a task's leases and results
 * from their times, so it follows them all even when the clock has stepped back.
 */
export function reportTime({ now }: Ledger, task: Task): number {
  const latest = task.attempts.reduce((last, a) => Math.max(last, a.leasedAt, a.endedAt ?? 0), 0);
  return latest > now ? latest + 1 : now;
}

export function resultsSince(task: Task, attempt: Attempt): Attempt[] {
  return resultsOf(task).filter((result) => (result.endedAt ?? 0) >= attempt.leasedAt);
}

/** Its owner has taken the task again, or its network has voted meanwhile. */
export function isSuperseded({ task, attempt }: Claim): boolean {
  if (attempt.state === 'leased') return false;
  const later = task.attempts.slice(task.attempts.indexOf(attempt) + 1);
  return (
    later.some(({ ownerId }) => ownerId === attempt.ownerId) ||
    resultsSince(task, attempt).some(({ network }) => network === attempt.network)
  );
}
