import { meanCost, workMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Owner } from '../ledger/records.ts';
import { addRecentCredit } from '../owners/recent-credit.ts';
import { lineageOf } from './lineage.ts';

export function ownersOf(ledger: Ledger, attempt: Attempt): Owner[] {
  return lineageOf(attempt).map((id) => ledger.owner(id));
}

/** A lineage shares its credit equally. Any finer measure would rest on the hosts' own claims. */
export function setCredit(
  ledger: Ledger,
  attempt: Attempt,
  credit: number,
  earnedAt: number,
): void {
  const owners = ownersOf(ledger, attempt);
  const share = (credit - attempt.credit) / owners.length;
  const bag = ledger.bag(attempt.bagId);
  for (const owner of owners) {
    owner.credit += share;
    addRecentCredit(owner, share, earnedAt);
    owner.acceptedMs = Math.max(0, owner.acceptedMs + share * workMs(bag, meanCost(bag)));
  }
  attempt.credit = credit;
}
