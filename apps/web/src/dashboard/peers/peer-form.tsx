import type { IssuedKey, PeerChange, PeerStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { useEdit } from '../api/use-edit.ts';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';

type Fields = Record<'name' | 'url' | 'key' | 'policy' | 'trial', string>;
type Props = { peer?: PeerStatus; onDone: (issued?: IssuedKey) => void };

function fieldsOf(peer: Partial<PeerStatus> = {}): Fields {
  const { name = '', url = '', policy = 'network-of-favors', trialSeconds = 3600 } = peer;
  return { name, url, key: '', policy, trial: String(trialSeconds / 60) };
}

function changeOf({ url, key, policy, trial }: Partial<Fields>): PeerChange {
  return {
    url,
    key: key || undefined,
    policy: policy as PeerChange['policy'],
    trialSeconds: trial ? 60 * Number(trial) : undefined,
  };
}

/** Adds a peer, or changes the one given. */
export function PeerForm({ peer, onDone }: Props): ReactNode {
  const act = useChange();
  const edit = useEdit({
    stored: fieldsOf(peer),
    async reread() {
      if (!peer) return fieldsOf();
      const latest = (await api.listPeers()).find(({ name }) => name === peer.name);
      return latest && fieldsOf(latest);
    },
    async save(changes, { name, url }) {
      const body = changeOf(changes);
      if (!peer) return onDone(await api.addPeer({ body: { ...body, name, url } }));
      await api.changePeer({ name, body });
      onDone();
    },
  });
  const error = edit.error ?? act.error;

  function ask(question: string, call: () => Promise<void>): void {
    if (confirm(question)) act.mutate(call);
  }

  return (
    <form className="card stack" onSubmit={edit.submit}>
      <h2>{peer ? `Change ${peer.name}` : 'Add a peer'}</h2>
      <div className="halves">
        {!peer && (
          <TextField label="Name" hint="Volunteers see it." {...edit.control('name')} required />
        )}
        <TextField label="Address" hint="Its volunteer link." {...edit.control('url')} required />
        <TextField
          label="Its key (optional)"
          hint="The one that its administrator sent you."
          {...edit.control('key')}
          autoComplete="off"
          spellCheck={false}
        />
        <SelectField
          label="Policy"
          hint="tit-for-tat stops lending to a peer that returns nothing."
          {...edit.control('policy')}
        >
          <option>network-of-favors</option>
          <option>tit-for-tat</option>
        </SelectField>
        {edit.values.policy === 'tit-for-tat' && (
          <TextField
            label="Trial in minutes"
            hint="The work lent before any has come back."
            {...edit.control('trial')}
            type="number"
            min={0}
            step="any"
          />
        )}
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" disabled={edit.isSaving}>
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
                  api.renewPeerKey({ name: peer.name }).then(onDone),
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
                  api.removePeer({ name: peer.name }).then(() => onDone()),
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
