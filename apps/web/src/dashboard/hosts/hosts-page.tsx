import type { HostCounts, HostFilter, HostOrder } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { countOf, formatCount } from '../../design/numbers.ts';
import { REPEATABLE } from '../../design/single-press.ts';
import { useHostCounts, useHosts } from '../api/queries.ts';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { HostTable } from './host-table.tsx';
import { Legend } from './legend.tsx';
import { VolunteerLink } from './volunteer-link.tsx';
import './hosts.css';

const PAGE = 25;

const SHOWN: Record<HostFilter['show'], string> = {
  all: 'All hosts',
  present: 'Present',
  trusted: 'Trusted',
  caught: 'Ever caught',
  banned: 'Banned',
  named: 'With a name or team',
};

type View = Required<HostFilter> & HostOrder & { offset: number };

const FIRST_VIEW: View = { show: 'all', search: '', sort: 'present', order: 'desc', offset: 0 };

export function HostsPage(): ReactNode {
  const [linked] = useSearchParams();
  const [view, setView] = useState({ ...FIRST_VIEW, search: linked.get('search') ?? '' });
  const change = (changes: Partial<View>): void => setView({ ...view, offset: 0, ...changes });
  const { show, sort, order, offset } = view;
  const search = view.search.trim();
  const filter = { show, ...(search && { search }) };
  const counts = useHostCounts(filter).data;
  const hosts = useHosts({ ...filter, sort, order, offset, limit: PAGE });
  if (counts && offset > 0 && offset >= counts.matching) change({});

  return (
    <>
      <PageHeading title="Hosts" />
      {counts?.total === 0 && !hosts.error ? (
        <Empty title="No hosts yet">
          A browser appears here when someone presses “Start computing” on the volunteer page.
        </Empty>
      ) : (
        <section className="card stack hosts">
          {counts && (
            <div className="spread">
              <h2>
                {countOf(counts.present, 'host')} present, lending {countOf(counts.cores, 'core')}
              </h2>
              <Filters view={view} change={change} />
            </div>
          )}
          <Loaded query={hosts}>
            {(rows) =>
              rows.length === 0 ? (
                <Empty title="No host matches">Try other words, or show all hosts.</Empty>
              ) : (
                <HostTable hosts={rows} order={view} onOrder={change} />
              )
            }
          </Loaded>
          {counts && counts.matching > PAGE && (
            <Pager counts={counts} view={view} change={change} />
          )}
          <Legend />
        </section>
      )}
      <VolunteerLink />
    </>
  );
}

type Controls = { view: View; change(changes: Partial<View>): void };

function Filters({ view, change }: Controls): ReactNode {
  return (
    <search className="row">
      <TextField
        label="Search"
        type="search"
        placeholder="Name, team or Host 3"
        maxLength={200}
        value={view.search}
        onChange={({ target }) => change({ search: target.value })}
      />
      <SelectField
        label="Show"
        value={view.show}
        onChange={({ target }) => change({ show: target.value as View['show'] })}
      >
        {Object.entries(SHOWN).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
    </search>
  );
}

function Pager({
  counts: { matching },
  view: { offset },
  change,
}: Controls & { counts: HostCounts }): ReactNode {
  const end = Math.min(matching, offset + PAGE);
  return (
    <nav className="spread" aria-label="Pages of hosts">
      <p className="soft" role="status">
        {formatCount(offset + 1)} to {formatCount(end)} of {countOf(matching, 'host')}
      </p>
      <div className="row">
        <button
          type="button"
          className="button"
          {...REPEATABLE}
          disabled={offset === 0}
          onClick={() => change({ offset: offset - PAGE })}
        >
          Previous
        </button>
        <button
          type="button"
          className="button"
          {...REPEATABLE}
          disabled={end === matching}
          onClick={() => change({ offset: end })}
        >
          Next
        </button>
      </div>
    </nav>
  );
}
