import type { HostStatus, PoolStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { useChange } from '../api/use-change.ts';
import './budgets.css';

export function HostPool({ host, pools }: { host: HostStatus; pools: PoolStatus[] }): ReactNode {
  const change = useChange();
  if (pools.length < 2) return host.pool;
  return (
    <>
      <select
        className="host-pool"
        aria-label={`Pool of host ${host.id}`}
        value={host.pool}
        onChange={({ target }) =>
          change.mutate(['PUT', `/hosts/${host.id}/pool`, { pool: target.value }])
        }
      >
        {pools.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
    </>
  );
}
