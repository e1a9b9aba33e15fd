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
import { CROWD_SIZE, crowdOf } from '@tabgrid/scheduler';
import { and, eq, gt } from 'drizzle-orm';
import { loadWindow } from '../../dispatch/assign.ts';
import type { Backend } from '../../store/backend.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import { hosts } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { type BagRow, WorkingSet } from '../../store/working-set.ts';
import { loadBag } from '../bags/find.ts';
import { hostLends } from '../hosts/capacity.ts';

const SAMPLED_TASKS = 16;

export function changeBudget(backend: Backend, id: number, budget: number | null): Promise<void> {
  return transact(backend, async (set) => {
    const bag = await loadBag(set, id);
    setBudget(bag, budget);
    set.wakeups.offers += waitingTasks(bag);
  });
}

/** Says when no paid host that is present can be paid for a waiting task. This only reads. */
export async function budgetNotice(
  { db, now, rules }: Backend,
  bag: BagRow,
): Promise<BagStatus['notices'][number] | undefined> {
  // While paid hosts still work, money may yet come back from what they have reserved.
  if (bag.budgetNanos === null || bag.reservedNanos > 0 || waitingTasks(bag) === 0) return;
  const set = new WorkingSet(db, now(), rules);
  const suitable = and(hostIsPresent, hostLends(bag));
  const paid = crowdOf([], await set.loadHosts(and(suitable, gt(hosts.price, 0)), CROWD_SIZE));
  if (paid.length === 0) return;
  const offers = [
    ...(await loadWindow(set, { bag, queue: 'returned', limit: SAMPLED_TASKS })),
    ...(await loadWindow(set, { bag, queue: 'untried', limit: SAMPLED_TASKS })),
  ];
  const isPayable = (host: Host): boolean =>
    offers.some((task) => canAfford(set, task, host, soundCheckpoints(task)[0]));
  if (offers.length === 0 || paid.some(isPayable)) return;

  const budget = formatMoney(fromNanos(bag.budgetNanos));
  const left = formatMoney(fromNanos(availableNanos(bag)));
  const cause = `The budget of ${budget} has ${left} left, too little for another task on a paid host.`;
  const way = `"tabgrid budget ${bag.id} AMOUNT"`;
  if ((await db.$count(hosts, and(suitable, eq(hosts.price, 0)))) === 0) {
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

/** If so, only free hosts count towards the bag's ETA and its deadline. */
export function isOutOfMoney(bag: BagRow, notices: BagStatus['notices']): boolean {
  return (
    bag.budgetNanos === 0 ||
    notices.some(({ kind }) => ['needs-budget', 'budget-spent'].includes(kind))
  );
}
