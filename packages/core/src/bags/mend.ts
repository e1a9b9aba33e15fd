// A bag whose app is replaced keeps its accepted results. Results of two apps are never compared.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Task } from '../ledger/records.ts';
import { followParents, startOver } from '../workflows/parents.ts';

export function ranEarlierApp({ mendedAt }: Bag, { leasedAt }: Attempt): boolean {
  return mendedAt !== null && leasedAt <= mendedAt;
}

/** A mended bag hands out nothing until a job has passed its unfinished tasks to `restartTask`. */
export function isBeingMended(ledger: Ledger, { mendedAt, openJobs }: Bag): boolean {
  return mendedAt !== null && (openJobs > 0 || ledger.now <= mendedAt);
}

/** Forgets what was known of the bag's app. */
export function mendBag(ledger: Ledger, bag: Bag): void {
  bag.mendedAt = ledger.now;
  // A halt has failed tasks that no host had, as a withdrawal does.
  bag.hasWithdrawn ||= bag.unrepeatable !== null;
  bag.unrepeatable = null;
  bag.repeatable = false;
  bag.repeatsOwed = 0;
  bag.resuming = null;
  bag.segments &&= 'used';
}

/** Drops all that was done on the task, its checkpoints too. */
export function restartTask(ledger: Ledger, task: Task): void {
  const { doubted } = task;
  startOver(ledger, task);
  task.doubted = doubted;
  followParents(ledger, task);
}
