import { hrefOf } from '@tabgrid/client';
import { type BagStatus, type RowPlace, sideOf } from '@tabgrid/core';
import { sort } from 'd3-array';
import { type ReactNode, useCallback, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf, formatCount } from '../../design/numbers.ts';
import { REPEATABLE } from '../../design/single-press.ts';
import { useView } from '../api/views.ts';
import { Panel, Pending } from '../layout/panel.tsx';
import { columnsOf } from './columns.ts';
import { Downloads, useDownload } from './downloads.tsx';
import { Filters } from './filters.tsx';
import { Grouping, Groups } from './groups.tsx';
import { ResultPlot, type View } from './result-plot.tsx';
import { RowTable } from './row-table.tsx';
import { type Sort, useChoices } from './use-choices.ts';
import { doneRows, PAGE_ROWS, type Rows, useRows } from './use-rows.ts';

export function Results({ bag }: { bag: BagStatus }): ReactNode {
  const { done, failed } = bag.tasks;
  const download = useDownload(bag.id);
  return (
    <Panel
      title="Results"
      actions={done + failed > 0 && <Downloads bagId={bag.id} download={download} />}
    >
      {download.isPending && (
        <p className="soft" role="status">
          Downloading the results…
        </p>
      )}
      {download.error && <Notice tone="bad">{download.error.message}</Notice>}
      {download.data?.map((note) => (
        <Notice key={note} tone="busy">
          {note}
        </Notice>
      ))}
      {done === 0 ? (
        <p className="soft">No result has been accepted{bag.finishedAt ? '' : ' yet'}.</p>
      ) : (
        <Explorer bag={bag} />
      )}
    </Panel>
  );
}

function tally(
  { rows, matched, read, isPartial, isStale }: Rows,
  skipped: number,
  done: number,
): string {
  if (isStale) return 'Reading…';
  if (isPartial) return `Read ${formatCount(read)} of ${countOf(done, 'result')}…`;
  if (rows.length === 0) return 'No result passes these filters.';
  const last = skipped + rows.length;
  if (skipped === 0 && last < PAGE_ROWS) return countOf(last, 'row');
  return `Rows ${formatCount(skipped + 1)} to ${formatCount(last)} of ${formatCount(Math.max(last, matched))}`;
}

function Explorer({ bag }: { bag: BagStatus }): ReactNode {
  const [choices, choose] = useChoices();
  const { where, by } = choices;
  const [all, setAll] = useState(false);
  const first = useRows(bag, { where: [] });
  const found = useView(bag, 'readResultColumns', { all }, !all && 10_000);
  if (first.rows.length === 0) return <Pending error={first.error} />;

  const known = [...new Set([...columnsOf(first.rows), ...(found.data?.columns ?? [])])];
  const columns = sort(known, (column) => sideOf(column) === 'output');
  const view = { bag, columns, sample: first.rows, choices, choose };
  return (
    <>
      <Filters columns={columns} where={where} onChange={(chosen) => choose({ where: chosen })} />
      <Grouping columns={columns} by={by} onChange={(chosen) => choose({ by: chosen })} />
      {by.length > 0 ? (
        <Groups {...view} />
      ) : (
        <>
          <ResultPlot {...view} />
          <Pages key={JSON.stringify(where)} {...view} />
        </>
      )}
      <div className="row">
        {found.data?.hasFiles && (
          <a className="button small" href={hrefOf('downloadResultFiles', { id: bag.id })} download>
            Download all files as a zip
          </a>
        )}
        {found.data?.isWhole === false && (
          <button
            type="button"
            className="button small"
            disabled={all}
            onClick={() => setAll(true)}
          >
            Look through every row for more columns and files
          </button>
        )}
      </div>
    </>
  );
}

function Pages({ bag, choices: { where, sort }, choose }: View): ReactNode {
  /** The last row of each page before this one. */
  const [ends, setEnds] = useState<RowPlace[]>([]);
  const page = useRows(bag, { where, sort, after: ends.at(-1) });
  const onSort = useCallback(
    (chosen: Sort | undefined) => {
      choose({ sort: chosen });
      setEnds([]);
    },
    [choose],
  );
  const skipped = ends.length * PAGE_ROWS;
  const last = page.rows[PAGE_ROWS - 1];
  const hasNext = last && !page.isPartial && skipped + PAGE_ROWS < page.matched;
  return (
    <>
      {page.rows.length > 0 && (
        <RowTable
          key={ends.length}
          label="Results"
          bagId={bag.id}
          rows={page.rows}
          sort={sort}
          onSort={onSort}
        />
      )}
      <div className="spread">
        <p className="soft">
          {page.error?.message ?? tally(page, skipped, doneRows(bag))}
          {where.length > 0 && !page.isPartial && ' · Downloads are not filtered.'}
        </p>
        <div className="row">
          {page.refresh && (
            <button type="button" className="button small" onClick={page.refresh}>
              Refresh
            </button>
          )}
          {(hasNext || skipped > 0) && (
            <>
              <button
                type="button"
                className="button small"
                {...REPEATABLE}
                disabled={skipped === 0}
                onClick={() => setEnds(ends.slice(0, -1))}
              >
                Previous
              </button>
              <button
                type="button"
                className="button small"
                {...REPEATABLE}
                disabled={!hasNext}
                onClick={() => last && setEnds([...ends, { key: last.key, index: last.index }])}
              >
                Next
              </button>
            </>
          )}
        </div>
      </div>
    </>
  );
}
