import type { HostStatus } from '@tabgrid/core';
import { type ReactNode, useId, useRef } from 'react';
import { countOf, formatCount, formatCredit } from '../../design/numbers.ts';
import { useHosts, usePools, useSession } from '../api/queries.ts';
import { HostPool } from '../budgets/host-pool.tsx';
import { Dialog } from '../layout/dialog.tsx';
import { Time } from '../layout/time.tsx';
import { HostActions } from './host-actions.tsx';
import { Standing } from './standing.tsx';
import { WrongResults } from './wrong-results.tsx';
import './host-dialog.css';

/** It reads the host for itself, which may have left the list by what was done here. */
export function HostDialog({ first, onClose }: { first: HostStatus; onClose(): void }): ReactNode {
  const host = useHosts({ id: first.id }).data?.[0] ?? first;
  const pools = usePools().data ?? [];
  const account = useSession().data?.account;
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const { owner, abilities } = host;
  return (
    <Dialog ref={dialog} titleId={titleId} onClose={onClose}>
      <div className="stack">
        <form method="dialog" className="spread">
          <h2 id={titleId}>Host {host.id}</h2>
          <button type="submit" className="button">
            Close
          </button>
        </form>
        <dl className="host-facts">
          <dt>Browser</dt>
          <dd>{host.label}</dd>
          <dt>Lends</dt>
          <dd>
            {countOf(host.cores, 'core')}, {formatCount(abilities.memoryMib)} MiB a task
            {abilities.webgpu && ', WebGPU'}
          </dd>
          <dt>{host.present ? 'Holds' : 'Last seen'}</dt>
          <dd>{host.present ? countOf(host.leased, 'task') : <Time iso={host.seenAt} />}</dd>
          {host.backoffUntil && (
            <>
              <dt>Held back until</dt>
              <dd>
                <Time iso={host.backoffUntil} />
              </dd>
            </>
          )}
          <dt>Pool</dt>
          <dd>{account ? host.pool : <HostPool host={host} pools={pools} />}</dd>
          <dt>Owner</dt>
          <dd>{owner.id}</dd>
          <dt>Credit</dt>
          <dd>
            {formatCredit(owner.credit)}, lately {formatCredit(owner.dailyCredit)} a day
          </dd>
          <dt>Correctness</dt>
          <dd className="row">
            <Standing host={host} />
          </dd>
        </dl>
        <WrongResults id={host.id} strikes={owner.strikes} />
        <HostActions host={host} account={account} />
      </div>
    </Dialog>
  );
}
