import { type HostOrder, type HostStatus, VISITORS } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Badge } from '../../design/badge.tsx';
import { countOf, formatCount, formatCredit } from '../../design/numbers.ts';
import { Table } from '../layout/table.tsx';
import { HostDialog } from './host-dialog.tsx';
import { Standing } from './standing.tsx';

const penalty = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
}).format;

type Props = { hosts: HostStatus[]; order: HostOrder; onOrder(order: HostOrder): void };

export function HostTable({ hosts, order, onOrder }: Props): ReactNode {
  const [opened, setOpened] = useState<HostStatus>();

  function heading(sort: HostOrder['sort'], label: string, className?: string): ReactNode {
    const current = order.sort === sort ? order.order : undefined;
    return (
      <th scope="col" className={className} aria-sort={current && `${current}ending`}>
        <button
          type="button"
          onClick={() => onOrder({ sort, order: current === 'desc' ? 'asc' : 'desc' })}
        >
          {label}
        </button>
      </th>
    );
  }

  return (
    <>
      <Table label="Hosts">
        <thead>
          <tr className="groups">
            <td colSpan={2} />
            <th colSpan={3} scope="colgroup">
              <span>Owner</span>
            </th>
            <th colSpan={3} scope="colgroup">
              <span>Speed and reliability</span>
            </th>
            <th colSpan={2} scope="colgroup">
              <span>PSM penalties</span>
            </th>
          </tr>
          <tr>
            <th scope="col">Host</th>
            {heading('present', 'State')}
            <th scope="col">Name</th>
            {heading('passes', 'Correctness')}
            {heading('credit', 'Credit', 'number')}
            {heading('speed', 'Speed', 'number')}
            {heading('results', 'Results', 'number')}
            {heading('failures', 'Failures', 'number')}
            {heading('delay', 'Delay', 'number')}
            {heading('failure', 'Lost', 'number')}
          </tr>
        </thead>
        <tbody>
          {hosts.map((host) => (
            <HostRow key={host.id} host={host} onOpen={() => setOpened(host)} />
          ))}
        </tbody>
      </Table>
      {opened && <HostDialog first={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function State({ host }: { host: HostStatus }): ReactNode {
  if (host.owner.standing === 'banned') return <Badge tone="bad">Banned</Badge>;
  if (!host.present) return <Badge tone="quiet">Gone</Badge>;
  if (host.leased > 0) return <Badge tone="busy">Computing</Badge>;
  return host.backoffUntil ? <Badge tone="bad">Held back</Badge> : <Badge tone="good">Ready</Badge>;
}

function HostRow({ host, onOpen }: { host: HostStatus; onOpen(): void }): ReactNode {
  const { owner } = host;
  return (
    <tr>
      <th scope="row">
        <button type="button" aria-haspopup="dialog" onClick={onOpen}>
          Host {host.id}
        </button>
        <p className="soft">{host.label}</p>
      </th>
      <td>
        <State host={host} />
        {host.pool !== VISITORS && <p className="soft">{host.pool}</p>}
      </td>
      <td className="owner">
        <p>
          {owner.name ? <bdi>{owner.name}</bdi> : <span className="soft">Owner {owner.id}</span>}
        </p>
        {owner.team && (
          <p className="soft">
            <bdi>{owner.team}</bdi>
          </p>
        )}
      </td>
      <td>
        <Standing host={host} />
      </td>
      <td className="number">{formatCredit(owner.credit)}</td>
      <td className="number">
        {host.speed.toFixed(2)}×
        {host.present && <p className="soft">{countOf(host.cores, 'core')}</p>}
      </td>
      <td className="number">{formatCount(host.results)}</td>
      <td className="number">{formatCount(host.failures)}</td>
      <td className="number">{penalty(host.penalties.delay)}</td>
      <td className="number">{penalty(host.penalties.failure)}</td>
    </tr>
  );
}
