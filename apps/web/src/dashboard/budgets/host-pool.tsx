import type { HostStatus, PoolStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useEdit } from '../api/use-edit.ts';
import './budgets.css';

/** An arrow key changes a list's choice, so the host moves only at the press of a button. */
export function HostPool({ host, pools }: { host: HostStatus; pools: PoolStatus[] }): ReactNode {
  const { id } = host;
  const edit = useEdit({
    stored: { pool: host.pool },
    reread: async () => (await api.listHosts({ id })).map(({ pool }) => ({ pool }))[0],
    save: (_, body) => api.moveHostToPool({ id, body }),
  });
  if (pools.length < 2) return host.pool;
  return (
    <form className="row" onSubmit={edit.submit}>
      <select className="host-pool" aria-label={`Pool of host ${id}`} {...edit.control('pool')}>
        {pools.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {edit.isChanged && (
        <button type="submit" className="button small" disabled={edit.isSaving}>
          Move host
        </button>
      )}
      {edit.error && <Notice tone="bad">{edit.error.message}</Notice>}
    </form>
  );
}
