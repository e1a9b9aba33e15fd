import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useEdit } from '../api/use-edit.ts';

export const TICKETS_INPUT = {
  type: 'number',
  min: 0.01,
  step: 'any',
  required: true,
} as const;

export function BagTickets({ bag }: { bag: BagStatus }): ReactNode {
  const edit = useEdit({
    stored: { tickets: String(bag.tickets) },
    reread: async () => ({ tickets: String((await api.getBag({ id: bag.id })).tickets) }),
    save: (_, { tickets }) => api.changeBag({ id: bag.id, body: { tickets: Number(tickets) } }),
  });

  return (
    <form className="row" onSubmit={edit.submit}>
      <label className="row field amount">
        Tickets
        <input {...TICKETS_INPUT} {...edit.control('tickets')} />
      </label>
      <button type="submit" className="button" disabled={edit.isSaving}>
        Change share
      </button>
      <span className="soft">Bags of project {bag.project} share its hosts by their tickets.</span>
      {edit.error && <Notice tone="bad">{edit.error.message}</Notice>}
    </form>
  );
}
