import { type PoolStatus, VISITORS } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { formatCount } from '../../design/numbers.ts';
import { api } from '../api/client.ts';
import { usePools } from '../api/queries.ts';
import { useChange } from '../api/use-change.ts';
import { useEdit } from '../api/use-edit.ts';
import { Loaded } from '../layout/loaded.tsx';
import { onSubmit } from '../layout/on-submit.ts';
import { PageHeading } from '../layout/page-heading.tsx';
import { Table } from '../layout/table.tsx';
import { TextField } from '../layout/text-field.tsx';
import { AMOUNT } from './amount.ts';
import './budgets.css';

export function PoolsPage(): ReactNode {
  return (
    <>
      <PageHeading title="Pools" />
      <Loaded query={usePools()}>{(pools) => <PoolTable pools={pools} />}</Loaded>
      <NewPool />
    </>
  );
}

function PoolTable({ pools }: { pools: PoolStatus[] }): ReactNode {
  return (
    <section className="card stack pools">
      <Table label="Pools">
        <thead>
          <tr>
            <th>Pool</th>
            <th className="number">Hosts present</th>
            <th className="number">Cores</th>
            <th>Price of a core-hour</th>
          </tr>
        </thead>
        <tbody>
          {pools.map(({ name, price, hosts, cores }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="number">{formatCount(hosts)}</td>
              <td className="number">{formatCount(cores)}</td>
              <td>{name === VISITORS ? 'Always free' : <PoolPrice name={name} price={price} />}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="soft">
        A host is a visitor until you move it on the Hosts page, or start it with your token and{' '}
        <code>tabgrid host URL --pool NAME</code>. A bag with no budget uses paid hosts without
        limit.
      </p>
    </section>
  );
}

function PoolPrice({ name, price }: Pick<PoolStatus, 'name' | 'price'>): ReactNode {
  const remove = useChange();
  const edit = useEdit({
    stored: { price: String(price) },
    async reread() {
      const latest = (await api.listPools()).find((pool) => pool.name === name);
      return latest && { price: String(latest.price) };
    },
    save: (_, all) => api.setPool({ name, body: { price: Number(all.price) } }),
  });
  const error = edit.error ?? remove.error;
  return (
    <div className="stack">
      <form className="row field amount" onSubmit={edit.submit}>
        <input {...AMOUNT} required aria-label={`Price of ${name}`} {...edit.control('price')} />
        <button type="submit" className="button" disabled={edit.isSaving}>
          Save
        </button>
        <button
          type="button"
          className="button danger"
          onClick={() => {
            if (confirm(`Remove ${name}? Its hosts become visitors, who are free.`))
              remove.mutate(() => api.removePool({ name }));
          }}
        >
          Remove
        </button>
      </form>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </div>
  );
}

function NewPool(): ReactNode {
  const change = useChange();
  const add = onSubmit(({ name = '', price }, element) => {
    const body = { name: name.trim().toLowerCase(), price: Number(price) };
    change.mutate(() => api.addPool({ body }), { onSuccess: () => element.reset() });
  });
  return (
    <form className="card stack" onSubmit={add}>
      <h2>New pool</h2>
      <div className="halves">
        <TextField
          label="Name"
          hint="Such as lab or rented."
          required
          name="name"
          pattern="\s*\w[\w\-]*\s*"
        />
        <TextField
          label="Price"
          hint="For one core for one hour, in the currency of your budgets."
          {...AMOUNT}
          required
          name="price"
        />
      </div>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" disabled={change.isPending}>
          Add pool
        </button>
      </div>
    </form>
  );
}
