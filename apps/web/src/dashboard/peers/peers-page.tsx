import type { IssuedKey } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { usePeers } from '../api/queries.ts';
import { CopyButton } from '../layout/copy-button.tsx';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { PeerForm } from './peer-form.tsx';
import { PeerTable } from './peer-table.tsx';

export function PeersPage(): ReactNode {
  const query = usePeers();
  const [issued, setIssued] = useState<IssuedKey>();
  const [chosen, setChosen] = useState<string>();
  const peer = query.data?.find(({ name }) => name === chosen);

  function done(key?: IssuedKey): void {
    if (key) setIssued(key);
    setChosen(undefined);
  }

  return (
    <>
      <PageHeading title="Peers" />
      <Loaded query={query}>
        {(peers) =>
          peers.length === 0 ? (
            <Empty title="No peers yet">
              Two servers whose administrators exchange keys lend each other their idle hosts.
            </Empty>
          ) : (
            <PeerTable peers={peers} onChoose={setChosen} />
          )
        }
      </Loaded>
      {issued && (
        <section className="card stack">
          <h2>The key for {issued.name}</h2>
          <p className="soft">Send it to that server’s administrator. It is not shown again.</p>
          <div className="row">
            <code>{issued.key}</code>
            <CopyButton text={issued.key} label="Copy key" />
          </div>
        </section>
      )}
      <PeerForm key={`${peer?.name} ${issued?.key}`} peer={peer} onDone={done} />
    </>
  );
}
