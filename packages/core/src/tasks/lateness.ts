// An attempt that has ended may still report, or be revived. The task's later leases were checked on
// the assumption that it never would. A late attempt is therefore refused wherever a new lease to its
// host would be. Otherwise one owner or one network could cast two of the task's votes.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Task } from '../ledger/records.ts';
import { resultsOf } from './queries.ts';

/**
 * The time to give a report that is heard now. Rules read the order of a task's leases and results
 * from their times, so a report is dated after all of them even if the clock has been set back.
 */
export function reportTime({ now }: Ledger, task: Task): number {
  const latest = task.attempts.reduce((last, a) => Math.max(last, a.leasedAt, a.endedAt ?? 0), 0);
  return latest > now ? latest + 1 : now;
}

export function resultsSince(task: Task, attempt: Attempt): Attempt[] {
  return resultsOf(task).filter((result) => (result.endedAt ?? 0) >= attempt.leasedAt);
}

/** Whether the attempt has ended, and its owner has taken the task again or its network has voted. */
export function isSuperseded({ task, attempt }: Claim): boolean {
  if (attempt.state === 'leased') return false;
  const later = task.attempts.slice(task.attempts.indexOf(attempt) + 1);
  return (
    later.some(({ ownerId }) => ownerId === attempt.ownerId) ||
    resultsSince(task, attempt).some(({ network }) => network === attempt.network)
  );
}
