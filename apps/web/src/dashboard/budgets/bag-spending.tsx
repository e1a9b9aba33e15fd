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

/** Shows nothing for a bag that money has not touched. */
export function BagSpending({ bag }: { bag: BagStatus }): ReactNode {
  const change = useChange();
  const mayChange = useMay()('member', bag.project);
  const { budget, spent, reserved } = bag.spending;
  if (budget === null && spent + reserved === 0) return null;

  const amounts: Count[] = [
    ['Spent', formatMoney(spent), 'good'],
    ['Reserved', formatMoney(reserved), 'busy'],
    ['Budget', budget === null ? 'No limit' : formatMoney(budget)],
  ];
  const save = onSubmit((form) =>
    change.mutate(() =>
      api.setBudget({ id: bag.id, body: { budget: form.budget ? Number(form.budget) : null } }),
    ),
  );
  return (
    <section className="card stack bag-progress" aria-label="Spending">
      <div className="spread">
        <h2>Spending</h2>
        {mayChange && bag.state !== 'done' && (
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
      <Counts counts={amounts} />
    </section>
  );
}
