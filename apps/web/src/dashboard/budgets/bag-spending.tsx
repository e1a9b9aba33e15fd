import { type BagStatus, formatMoney } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Meter } from '../../design/meter.tsx';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useEdit } from '../api/use-edit.ts';
import { type Count, Counts } from '../layout/counts.tsx';
import { useMay } from '../session/access.tsx';
import { AMOUNT } from './amount.ts';
import './budgets.css';

export function involvesMoney({
  spending: { budget, spent, reserved },
  costLeft,
}: BagStatus): boolean {
  return budget !== null || spent + reserved + (costLeft ?? 0) > 0;
}

const fieldsOf = ({ spending }: BagStatus): { budget: string } => ({
  budget: String(spending.budget ?? ''),
});

/** A bag that has cost nothing may be given a budget too, since a paid host can come at any time. */
export function BagSpending({ bag }: { bag: BagStatus }): ReactNode {
  const edit = useEdit({
    stored: fieldsOf(bag),
    reread: async () => fieldsOf(await api.getBag({ id: bag.id })),
    save: (_, all) =>
      api.setBudget({ id: bag.id, body: { budget: all.budget ? Number(all.budget) : null } }),
  });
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
  return (
    <section className="card stack bag-progress" aria-label="Spending">
      <div className="spread">
        <h2>Spending</h2>
        {isOpen && (
          <form className="row field amount" onSubmit={edit.submit}>
            <input
              {...AMOUNT}
              aria-label="New budget"
              placeholder="No limit"
              {...edit.control('budget')}
            />
            <button type="submit" className="button" disabled={edit.isSaving}>
              Set budget
            </button>
          </form>
        )}
      </div>
      {edit.error && <Notice tone="bad">{edit.error.message}</Notice>}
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
