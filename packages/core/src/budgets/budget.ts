import type { Bag } from '../ledger/records.ts';
import type { Spending } from '../protocol/budgets.ts';
import { Refusal } from '../refusal.ts';
import { formatMoney, fromNanos, toNanos } from './money.ts';

/** Null lifts the limit. */
export function setBudget(bag: Bag, budget: number | null): void {
  const { spent, reserved } = spendingOf(bag);
  if (budget !== null && toNanos(budget) < bag.spentNanos + bag.reservedNanos) {
    const held = reserved > 0 ? ` and reserved ${formatMoney(reserved)}` : '';
    const advice = reserved > 0 ? ', or pause the bag to free what is reserved' : '';
    throw new Refusal(
      `Bag ${bag.id} has already spent ${formatMoney(spent)}${held}. Give a budget above that${advice}.`,
      'conflict',
    );
  }
  bag.budgetNanos = budget === null ? null : toNanos(budget);
}

export function spendingOf({ budgetNanos, spentNanos, reservedNanos }: Bag): Spending {
  return {
    budget: budgetNanos === null ? null : fromNanos(budgetNanos),
    spent: fromNanos(spentNanos),
    reserved: fromNanos(reservedNanos),
  };
}

/** Such as "1.25 of 10 spent, 0.4 reserved". */
export function spendingText({ budget, spent, reserved }: Spending): string {
  const limit = budget === null ? '' : ` of ${formatMoney(budget)}`;
  const held = reserved > 0 ? `, ${formatMoney(reserved)} reserved` : '';
  return `${formatMoney(spent)}${limit} spent${held}`;
}
