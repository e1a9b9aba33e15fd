import type { IssuedKey, PeerStatus } from '@tabgrid/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { keyOfRead } from '../api/reads.ts';
import { onSubmit } from '../layout/on-submit.ts';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';

type Call = () => Promise<IssuedKey | object>;
type Props = { peer?: PeerStatus; onDone: (issued?: IssuedKey) => void };

/** Adds a peer, or changes the one given. */
export function PeerForm({ peer, onDone }: Props): ReactNode {
  const queryClient = useQueryClient();
  const [policy, setPolicy] = useState<string>(peer?.policy ?? 'network-of-favors');
  const send = useMutation({
    mutationFn: (call: Call) => call(),
    onSuccess: async (reply) => {
      await queryClient.invalidateQueries({ queryKey: keyOfRead('listPeers') });
      onDone('key' in reply ? reply : undefined);
    },
  });

  const save = onSubmit(({ name = '', url = '', key, trial }) => {
    const body = {
      url,
      policy: policy as PeerStatus['policy'],
      key: key || undefined,
      trialSeconds: trial ? 60 * Number(trial) : undefined,
    };
    if (send.isPending) return;
    send.mutate(() =>
      peer ? api.changePeer({ name: peer.name, body }) : api.addPeer({ body: { ...body, name } }),
    );
  });

  function ask(question: string, call: Call): void {
    if (confirm(question)) send.mutate(call);
  }

  return (
    <form className="card stack" onSubmit={save}>
      <h2>{peer ? `Change ${peer.name}` : 'Add a peer'}</h2>
      <div className="halves">
        {!peer && <TextField label="Name" hint="Volunteers see it." name="name" required />}
        <TextField
          label="Address"
          hint="Its volunteer link."
          name="url"
          required
          defaultValue={peer?.url}
        />
        <TextField
          label="Its key (optional)"
          hint="The one that its administrator sent you."
          name="key"
          autoComplete="off"
          spellCheck={false}
        />
        <SelectField
          label="Policy"
          hint="tit-for-tat stops lending to a peer that returns nothing."
          name="policy"
          value={policy}
          onChange={(event) => setPolicy(event.target.value)}
        >
          <option>network-of-favors</option>
          <option>tit-for-tat</option>
        </SelectField>
        {policy === 'tit-for-tat' && (
          <TextField
            label="Trial in minutes"
            hint="The work lent before any has come back."
            name="trial"
            type="number"
            min={0}
            step="any"
            defaultValue={(peer?.trialSeconds ?? 3600) / 60}
          />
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
                ask('Make a new key? The old one stops working.', () =>
                  api.renewPeerKey({ name: peer.name }),
                )
              }
            >
              Make a new key
            </button>
            <button
              type="button"
              className="button danger"
              onClick={() =>
                ask(`Remove ${peer.name}? Its balance is lost.`, () =>
                  api.removePeer({ name: peer.name }),
                )
              }
            >
              Remove
            </button>
          </>
        )}
      </div>
    </form>
  );
}
