import type { HostStatus, PoolStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import { countOf, formatCount } from '../../design/numbers.ts';
import { useHosts, usePools } from '../api/queries.ts';
import { HostPool } from '../budgets/host-pool.tsx';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { Table } from '../layout/table.tsx';
import { Time } from '../layout/time.tsx';
import { Standing } from './standing.tsx';
import { VolunteerLink } from './volunteer-link.tsx';

export function HostsPage(): ReactNode {
  return (
    <>
      <PageHeading title="Hosts" />
      <Loaded query={useHosts()}>
        {(hosts) =>
          hosts.length === 0 ? (
            <Empty title="No hosts yet">
              A browser appears here when someone presses “Start computing” on the volunteer page.
            </Empty>
          ) : (
            <HostTable hosts={hosts} />
          )
        }
      </Loaded>
      <VolunteerLink />
    </>
  );
}

function HostTable({ hosts }: { hosts: HostStatus[] }): ReactNode {
  const pools = usePools().data ?? [];
  const present = hosts.filter((host) => host.present);
  const cores = present.reduce((sum, host) => sum + host.cores, 0);
  // A fixed order, so that rows do not trade places with each heartbeat.
  const rows = hosts.toSorted((a, b) => Number(b.present) - Number(a.present) || a.id - b.id);
  return (
    <section className="card stack">
      <h2>
        {countOf(present.length, 'host')} present, lending {countOf(cores, 'core')}
      </h2>
      <div className="hosts">
        <Table label="Hosts">
          <thead>
            <tr>
              <th>Host</th>
              <th>State</th>
              <th>Owner</th>
              <th>Standing</th>
              <th className="number">Credit</th>
              <th>Browser</th>
              <th>Pool</th>
              <th className="number">Cores</th>
              <th className="number">Speed</th>
              <th className="number">Held</th>
              <th className="number">Results</th>
              <th className="number">Failures</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((host) => (
              <HostRow key={host.id} host={host} pools={pools} />
            ))}
          </tbody>
        </Table>
      </div>
      <p className="soft">
        A trusted host is signed in, and needs no second vote. A proven owner is checked at random,
        and all others always. Credit counts accepted tasks, shared among those who worked on them.
        Speed is that of one core, where 1× is a typical laptop’s.
      </p>
    </section>
  );
}

function HostRow({ host, pools }: { host: HostStatus; pools: PoolStatus[] }): ReactNode {
  return (
    <tr>
      <th scope="row">{host.id}</th>
      <td>
        {!host.present && (
          <>
            <Badge tone="quiet">Gone</Badge>
            <p className="soft">
              <Time iso={host.seenAt} />
            </p>
          </>
        )}
        {host.present && host.leased > 0 && <Badge tone="busy">Computing</Badge>}
        {host.present && host.leased === 0 && <Badge tone="good">Ready</Badge>}
      </td>
      <td>{host.owner.id}</td>
      <td>
        <Standing host={host} />
      </td>
      <td className="number">{formatCount(Math.abs(Math.round(host.owner.credit * 10)) / 10)}</td>
      <td>
        {host.label}
        <p className="soft">
          {formatCount(host.abilities.memoryMib)} MiB a task{host.abilities.webgpu && ', WebGPU'}
        </p>
      </td>
      <td>
        <HostPool host={host} pools={pools} />
      </td>
      <td className="number">{host.cores}</td>
      <td className="number">{host.speed.toFixed(2)}×</td>
      <td className="number">{formatCount(host.leased)}</td>
      <td className="number">{formatCount(host.results)}</td>
      <td className="number">{formatCount(host.failures)}</td>
    </tr>
  );
}
