import {
  availableNanos,
  canAfford,
  formatMoney,
  fromNanos,
  type Host,
  setBudget,
  soundCheckpoints,
  waitingTasks,
} from '@tabgrid/core';
import { crowdOf, type Prognosis } from '@tabgrid/scheduler';
import type { Backend } from '../../store/backend.ts';
import { transact } from '../../store/transact.ts';
import type { BagRow } from '../../store/working-set.ts';
import { loadBag } from '../bags/find.ts';
import type { Sample } from '../bags/samples.ts';
import type { Notice } from '../bags/survey.ts';

export function changeBudget(backend: Backend, id: number, budget: number | null): Promise<void> {
  return transact(backend, async (set) => {
    const bag = await loadBag(set, id);
    setBudget(bag, budget);
    set.wakeups.offers += waitingTasks(bag);
  });
}

const money = (nanos: number): string => formatMoney(fromNanos(nanos));

/** What finishing will still cost. If the budget cannot finish the bag, what it would cost with no limit. */
export function costLeftOf(prognosis: Prognosis | undefined): number | null {
  const { nanos = null, endsInMs = null } =
    (prognosis?.obstacle === 'budget' ? prognosis.shortfall : prognosis) ?? {};
  return nanos === null || endsInMs === null ? null : fromNanos(nanos);
}

/** A sentence on the budget that would let the bag use the paid hosts to its end. */
function wholeCostText({ spentNanos }: BagRow, { shortfall }: Prognosis): string {
  if (!shortfall?.nanos || shortfall.endsInMs === null) return '';
  return `On the hosts present it would cost about ${money(spentNanos + shortfall.nanos)} in all.`;
}

function canPayNoHost(bag: BagRow, sample: Sample): boolean {
  // While paid hosts still work, money may yet come back from what they have reserved.
  if (bag.reservedNanos > 0 || waitingTasks(bag) === 0) return false;
  const paid = crowdOf([], sample.paid);
  const offers = [...sample.returned, ...sample.untried];
  const isPayable = (host: Host): boolean =>
    offers.some((task) => canAfford(sample.ledger, task, host, soundCheckpoints(task)[0]));
  return paid.length > 0 && offers.length > 0 && !paid.some(isPayable);
}

/** Says when no paid host that is present can be paid, or when the money will run out before the end. */
export function budgetNotice(
  bag: BagRow,
  sample: Sample,
  hasFreeHost: boolean,
  prognosis: Prognosis | undefined,
): Notice | undefined {
  if (bag.budgetNanos === null) return;
  const budget = `The budget of ${money(bag.budgetNanos)}`;
  const told = (kind: string, ...sentences: string[]): Notice => ({
    kind,
    message: [...sentences, prognosis && wholeCostText(bag, prognosis)].filter(Boolean).join(' '),
  });
  const waits = 'until a free host comes or you raise the budget.';
  if (!canPayNoHost(bag, sample)) {
    if (prognosis?.obstacle !== 'budget' || !prognosis.shortfall?.part) return;
    const percent = Math.min(99, Math.round(100 * prognosis.shortfall.part));
    const cause = `${budget} will run out after about ${percent}% of the work that is left.`;
    return told('budget-short', cause, `The bag then waits ${waits}`);
  }
  const cause =
    bag.budgetNanos === 0
      ? 'A budget of 0 keeps to free hosts, and none that suits the bag is here.'
      : `${budget} has ${money(availableNanos(bag))} left, too little for another task on a paid host.`;
  if (!hasFreeHost) return told('needs-budget', cause, `The bag waits ${waits}`);
  if (bag.budgetNanos === 0) return;
  return told('budget-spent', cause, 'Only free hosts carry on, unless you raise the budget.');
}
