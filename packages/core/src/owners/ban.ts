import type { Ledger } from '../ledger/ledger.ts';
import type { Owner, Task } from '../ledger/records.ts';
import { Refusal } from '../refusal.ts';
import { reviewChain } from '../segments/review.ts';
import { isFinal } from '../tasks/queries.ts';
import { cancelAttempts, settle } from '../tasks/state.ts';
import { lineageOf } from '../verification/lineage.ts';
import { distrustBanned } from '../verification/recall.ts';

/** A job then passes each unfinished task that the owner has worked on to `disownTask`. */
export function banOwner(ledger: Ledger, owner: Owner): void {
  owner.banned = true;
  owner.tied = false;
  if (owner.credit > 0) ledger.recall(owner);
}

/**
 * Drops a banned owner's leases, errors and checkpoints, and what others are building on those. Its
 * results stay for comparison, and are no votes while the ban lasts.
 */
export function disownTask(ledger: Ledger, task: Task, banned: Owner): void {
  if (isFinal(task)) return;
  for (const attempt of task.attempts) {
    if (attempt.state === 'finished' || !lineageOf(attempt).includes(banned.id)) continue;
    if (attempt.state === 'leased') cancelAttempts(ledger, [attempt]);
    attempt.annulled = true;
    attempt.checkpoint = null;
  }
  distrustBanned(ledger, task);
  reviewChain(ledger, task);
  settle(ledger, task);
}

export function bannedRefusal(): Refusal {
  return new Refusal("This server's administrator has banned this browser.", 'banned');
}
