import type { IssuedKey, PeerStatus } from '@tabgrid/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { request } from '../api/request.ts';
import { Field } from '../layout/field.tsx';

type Props = { peer?: PeerStatus; onDone: (issued?: IssuedKey) => void };

/** Adds a peer, or changes the one given. */
export function PeerForm({ peer, onDone }: Props): ReactNode {
  const queryClient = useQueryClient();
  const [policy, setPolicy] = useState<string>(peer?.policy ?? 'network-of-favors');
  const path = peer ? `/peers/${encodeURIComponent(peer.name)}` : '/peers';
  const send = useMutation({
    mutationFn: (call: Parameters<typeof request>) => request<IssuedKey | object>(...call),
    onSuccess: async (reply) => {
      await queryClient.invalidateQueries({ queryKey: ['/peers'] });
      onDone('key' in reply ? reply : undefined);
    },
  });

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { key, trial, ...rest } = Object.fromEntries(new FormData(event.currentTarget));
    const body = {
      ...rest,
      key: key || undefined,
      trialSeconds: trial ? 60 * Number(trial) : undefined,
    };
    if (!send.isPending) send.mutate([peer ? 'PATCH' : 'POST', path, body]);
  }

  function ask(question: string, ...call: Parameters<typeof request>): void {
    if (confirm(question)) send.mutate(call);
  }

  return (
    <form className="card stack" onSubmit={save}>
      <h2>{peer ? `Change ${peer.name}` : 'Add a peer'}</h2>
      <div className="halves">
        {!peer && (
          <Field label="Name" hint="Volunteers see it.">
            {(control) => <input {...control} name="name" type="text" required />}
          </Field>
        )}
        <Field label="Address" hint="Its volunteer link.">
          {(control) => (
            <input {...control} name="url" type="text" required defaultValue={peer?.url} />
          )}
        </Field>
        <Field label="Its key (optional)" hint="The one that its administrator sent you.">
          {(control) => (
            <input {...control} name="key" type="text" autoComplete="off" spellCheck={false} />
          )}
        </Field>
        <Field label="Policy" hint="tit-for-tat stops lending to a peer that returns nothing.">
          {(control) => (
            <select
              {...control}
              name="policy"
              value={policy}
              onChange={(event) => setPolicy(event.target.value)}
            >
              <option>network-of-favors</option>
              <option>tit-for-tat</option>
            </select>
          )}
        </Field>
        {policy === 'tit-for-tat' && (
          <Field label="Trial in minutes" hint="The work lent before any has come back.">
            {(control) => (
              <input
                {...control}
                name="trial"
                type="number"
                min={0}
                step="any"
                defaultValue={(peer?.trialSeconds ?? 3600) / 60}
              />
            )}
          </Field>
        )}
      </div>
      {send.error && <Notice tone="bad">{send.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary">
          {peer ? 'Save' : 'Add peer'}
        </button>
        {peer && (
          <>
            <button type="button" className="button" onClick={() => onDone()}>
              Cancel
            </button>
            <button
              type="button"
              className="button"
              onClick={() =>
                ask('Make a new key? The old one stops working.', 'POST', `${path}/key`)
              }
            >
              Make a new key
            </button>
            <button
              type="button"
              className="button danger"
              onClick={() => ask(`Remove ${peer.name}? Its balance is lost.`, 'DELETE', path)}
            >
              Remove
            </button>
          </>
        )}
      </div>
    </form>
  );
}
