// Tasks that join a bag, and tasks that leave with one.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag } from '../ledger/records.ts';
import { countInLastCategory } from '../prediction/forecast.ts';
import { lineageOf } from '../verification/lineage.ts';

/** Counts in tasks that are added to a bag, and returns their `traits`. */
export function growBag(
  ledger: Ledger,
  bag: Bag,
  { count, cost, isFirst }: { count: number; cost: number; isFirst: boolean },
): number {
  bag.total += count;
  bag.totalCost += cost;
  ledger.memory(bag).outlook = null;
  if (bag.state === 'done') {
    bag.state = 'running';
    bag.finishedAt = null;
  }
  return bag.forecast ? countInLastCategory(bag.forecast, cost, isFirst) : 0;
}

/** Forgets a vote whose bag is being deleted. Its owners keep the credit, and it cannot be recalled. */
export function forgetVote(
  ledger: Ledger,
  vote: Pick<Attempt, 'start' | 'ownerId' | 'credit'>,
  wasUnchecked: boolean,
): void {
  const lineage = lineageOf(vote);
  for (const owner of lineage.map((id) => ledger.owner(id))) {
    owner.pastCredit += vote.credit / lineage.length;
    if (wasUnchecked) owner.unchecked -= 1;
  }
}
