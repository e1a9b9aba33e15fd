// Two owners turn out to be one volunteer. Joining reads no task, so it is quick however much they
// have done: each task catches up when it is next loaded.
import type { Ledger } from '../ledger/ledger.ts';
import type { Checkpoint, Owner, Task } from '../ledger/records.ts';
import { Refusal } from '../refusal.ts';
import { isFinal } from '../tasks/queries.ts';
import { addRecentCredit } from './recent-credit.ts';

/**
 * The joined owner has the sum of the credit and the worse of the two records, so that joining never
 * makes an owner more credible. The store then moves the hosts of `joiner`, and removes it.
 */
export function joinOwners(ledger: Ledger, owner: Owner, joiner: Owner): void {
  if (owner.banned || joiner.banned) {
    throw new Refusal('One of these devices is banned, so they cannot be linked.', 'forbidden');
  }
  const taints = (a: Owner, b: Owner): boolean => a.strikes > 0 && b.unchecked > 0;
  if (taints(owner, joiner) || taints(joiner, owner)) ledger.recall(owner);
  addRecentCredit(owner, joiner.recentCredit, joiner.recentAt);
  Object.assign(owner, {
    passes: Math.min(owner.passes, joiner.passes),
    strikes: owner.strikes + joiner.strikes,
    checksOwed: Math.max(owner.checksOwed, joiner.checksOwed),
    tied: owner.tied && joiner.tied,
    unchecked: owner.unchecked + joiner.unchecked,
    credit: owner.credit + joiner.credit,
    pastCredit: owner.pastCredit + joiner.pastCredit,
    acceptedMs: owner.acceptedMs + joiner.acceptedMs,
    formerIds: [...owner.formerIds, joiner.id, ...joiner.formerIds],
  } satisfies Omit<Owner, 'id' | 'banned' | 'recentCredit' | 'recentAt'>);
}

/** Makes a task whose votes may yet be counted name its owners as they are now. */
export function followJoins(ledger: Ledger, task: Task): void {
  if (isFinal(task) && !task.unchecked) return;
  const current = (id: number): number => ledger.owner(id).id;
  // Every member of a lineage has an attempt of its own.
  if (task.attempts.every(({ ownerId }) => current(ownerId) === ownerId)) return;
  const renamed = (checkpoint: Checkpoint | null): Checkpoint | null =>
    checkpoint && { ...checkpoint, lineage: [...new Set(checkpoint.lineage.map(current))] };
  for (const attempt of task.attempts) {
    attempt.ownerId = current(attempt.ownerId);
    attempt.start = renamed(attempt.start);
    attempt.checkpoint = renamed(attempt.checkpoint);
  }
}
