import { type BagStatus, formatMoney } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Meter } from '../../design/meter.tsx';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { type Count, Counts } from '../layout/counts.tsx';
import { onSubmit } from '../layout/on-submit.ts';
import { useMay } from '../session/access.tsx';
import { AMOUNT } from './amount.ts';
import './budgets.css';

export function involvesMoney({
  spending: { budget, spent, reserved },
  costLeft,
}: BagStatus): boolean {
  return budget !== null || spent + reserved + (costLeft ?? 0) > 0;
}

/** A bag that has cost nothing may be given a budget too, since a paid host can come at any time. */
export function BagSpending({ bag }: { bag: BagStatus }): ReactNode {
  const change = useChange();
  const mayChange = useMay()('member', bag.project);
  const { budget, spent, reserved } = bag.spending;
  const isOpen = mayChange && bag.state !== 'done';
  if (!isOpen && !involvesMoney(bag)) return null;

  const amounts: Count[] = [
    ['Spent', formatMoney(spent), 'good'],
    ['Reserved', formatMoney(reserved), 'busy'],
    ['Budget', budget === null ? 'No limit' : formatMoney(budget)],
  ];
  if (bag.costLeft) amounts.push(['Expected in all', formatMoney(spent + bag.costLeft)]);
  const save = onSubmit((form) =>
    change.mutate(() =>
      api.setBudget({ id: bag.id, body: { budget: form.budget ? Number(form.budget) : null } }),
    ),
  );
  return (
    <section className="card stack bag-progress" aria-label="Spending">
      <div className="spread">
        <h2>Spending</h2>
        {isOpen && (
          <form key={budget} className="row field amount" onSubmit={save}>
            <input
              {...AMOUNT}
              name="budget"
              aria-label="New budget"
              placeholder="No limit"
              defaultValue={budget ?? ''}
            />
            <button type="submit" className="button">
              Set budget
            </button>
          </form>
        )}
      </div>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      {budget !== null && budget > 0 && (
        <Meter
          label="Budget spent"
          value={spent / budget}
          shares={{ good: spent / budget, busy: reserved / budget }}
        />
      )}
      {involvesMoney(bag) ? (
        <Counts counts={amounts} />
      ) : (
        <p className="soft">
          Nothing has been spent. With no budget, the bag uses paid hosts without limit.
        </p>
      )}
    </section>
  );
}
