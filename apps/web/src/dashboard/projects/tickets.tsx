import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { onSubmit } from '../layout/on-submit.ts';

export const TICKETS_INPUT = {
  type: 'number',
  name: 'tickets',
  min: 0.01,
  step: 'any',
  required: true,
} as const;

export function BagTickets({ bag }: { bag: BagStatus }): ReactNode {
  const change = useChange();
  const submit = onSubmit(({ tickets }) =>
    change.mutate(() => api.changeBag({ id: bag.id, body: { tickets: Number(tickets) } })),
  );

  return (
    <form className="row" onSubmit={submit}>
      <label className="row field amount">
        Tickets
        <input {...TICKETS_INPUT} key={bag.tickets} defaultValue={bag.tickets} />
      </label>
      <button type="submit" className="button">
        Change share
      </button>
      <span className="soft">Bags of project {bag.project} share its hosts by their tickets.</span>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
    </form>
  );
}
