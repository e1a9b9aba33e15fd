import type { BagStatus } from '@tabgrid/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { request } from '../api/request.ts';

export const TICKETS_INPUT = {
  type: 'number',
  name: 'tickets',
  min: 0.01,
  step: 'any',
  required: true,
} as const;

export function BagTickets({ bag }: { bag: BagStatus }): ReactNode {
  const queryClient = useQueryClient();
  const change = useMutation({
    mutationFn: (tickets: number) => request('PATCH', `/bags/${bag.id}`, { tickets }),
    onSuccess: () => queryClient.invalidateQueries(),
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    change.mutate(Number(new FormData(event.currentTarget).get('tickets')));
  }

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
