import {
  availableNanos,
  type BagStatus,
  canAfford,
  formatMoney,
  fromNanos,
  type Host,
  setBudget,
  soundCheckpoints,
  waitingTasks,
} from '@tabgrid/core';
import { crowdOf } from '@tabgrid/scheduler';
import type { Backend } from '../../store/backend.ts';
import { transact } from '../../store/transact.ts';
import type { BagRow } from '../../store/working-set.ts';
import { loadBag } from '../bags/find.ts';
import type { Sample } from '../bags/samples.ts';

export function changeBudget(backend: Backend, id: number, budget: number | null): Promise<void> {
  return transact(backend, async (set) => {
    const bag = await loadBag(set, id);
    setBudget(bag, budget);
    set.wakeups.offers += waitingTasks(bag);
  });
}

/** Says when no paid host that is present can be paid for a waiting task. */
export function budgetNotice(
  bag: BagRow,
  sample: Sample,
  hasFreeHost: boolean,
): BagStatus['notices'][number] | undefined {
  // While paid hosts still work, money may yet come back from what they have reserved.
  if (bag.budgetNanos === null || bag.reservedNanos > 0 || waitingTasks(bag) === 0) return;
  const paid = crowdOf([], sample.paid);
  const offers = [...sample.returned, ...sample.untried];
  const isPayable = (host: Host): boolean =>
    offers.some((task) => canAfford(sample.ledger, task, host, soundCheckpoints(task)[0]));
  if (paid.length === 0 || offers.length === 0 || paid.some(isPayable)) return;

  const budget = formatMoney(fromNanos(bag.budgetNanos));
  const left = formatMoney(fromNanos(availableNanos(bag)));
  const cause = `The budget of ${budget} has ${left} left, too little for another task on a paid host.`;
  const way = `"tabgrid budget ${bag.id} AMOUNT"`;
  if (!hasFreeHost) {
    return {
      kind: 'needs-budget',
      message: `${cause} The bag waits until a free host comes or you raise the budget: ${way}.`,
    };
  }
  if (bag.budgetNanos === 0) return;
  return {
    kind: 'budget-spent',
    message: `${cause} Only free hosts carry on, unless you raise the budget: ${way}.`,
  };
}

/** Once a bag can pay no more, only free hosts count towards its ETA and its deadline. */
export function isOutOfMoney(bag: BagRow, notices: BagStatus['notices']): boolean {
  return (
    bag.budgetNanos === 0 ||
    notices.some(({ kind }) => ['needs-budget', 'budget-spent'].includes(kind))
  );
}
