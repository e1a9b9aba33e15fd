import type { HostStatus, PoolStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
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
        onChange={({ target: { value: pool } }) =>
          change.mutate(() => api.moveHostToPool({ id: host.id, body: { pool } }))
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
