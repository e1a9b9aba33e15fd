import { clipped, type Summary } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../design/numbers.ts';
import { useView } from '../api/views.ts';
import { lazyChart } from '../charts/lazy-chart.tsx';
import { Pending } from '../layout/panel.tsx';
import { Table } from '../layout/table.tsx';
import { cellText, firstAxes, shortName } from './columns.ts';
import { ColumnSelect, PlotFigure } from './plot-controls.tsx';
import { readEveryMs, type View } from './result-plot.tsx';
import { Tick } from './tick.tsx';

const GroupChart = lazyChart(async () => (await import('./group-chart.tsx')).GroupChart);

const MOST_COLUMNS = 8;
const SHOWN_GROUPS = 1_000;

type GroupingProps = { columns: string[]; by: string[]; onChange: (by: string[]) => void };

export function Grouping({ columns, by, onChange }: GroupingProps): ReactNode {
  return (
    <div className="row filters">
      {[...by, ''].slice(0, MOST_COLUMNS).map((column, at) => (
        <ColumnSelect
          key={column}
          label={at === 0 ? 'Group by' : 'and by'}
          value={column}
          columns={columns.filter((each) => !by.includes(each))}
          mayBeNone
          onChange={(chosen) => onChange([...new Set(by.toSpliced(at, 1, chosen))].filter(Boolean))}
        />
      ))}
    </div>
  );
}

/** Replicates summed up over all rows, as a plot and a table. */
export function Groups({ bag, columns, sample, choices, choose }: View): ReactNode {
  const { by, where, logX, logY } = choices;
  const y = choices.y || firstAxes(sample).y;
  const heat = choices.heat && by.length === 2;
  const query = { by: JSON.stringify(by), of: JSON.stringify([y]), where: JSON.stringify(where) };
  const { data, error, isPlaceholderData } = useView(
    bag,
    'summariseResults',
    query,
    readEveryMs(bag),
  );
  const controls = (
    <>
      <ColumnSelect label="Mean of" value={y} columns={columns} onChange={(y) => choose({ y })} />
      {by.length === 2 && (
        <Tick label="Heat map" checked={heat} onChange={(heat) => choose({ heat })} />
      )}
      {!heat && <Tick label="Log x" checked={logX} onChange={(logX) => choose({ logX })} />}
      {!heat && <Tick label="Log y" checked={logY} onChange={(logY) => choose({ logY })} />}
    </>
  );
  return (
    <>
      <PlotFigure bagId={bag.id} isBusy={isPlaceholderData} controls={controls}>
        {data ? (
          <GroupChart summary={data} {...{ logX, logY }} heat={heat && data.by.length === 2} />
        ) : (
          <Pending error={error} />
        )}
      </PlotFigure>
      {data && <GroupTable summary={data} />}
    </>
  );
}

/** Enough digits for the interval's width, however small that is beside the mean. */
function rounded(value: number | null, width: number): string {
  if (value === null) return '';
  const digits = width > 0 && value !== 0 ? Math.ceil(Math.log10(Math.abs(value) / width)) + 2 : 15;
  return String(Number(value.toPrecision(Math.min(17, Math.max(4, digits)))));
}

function GroupTable({ summary: { by, of, groups, notes } }: { summary: Summary }): ReactNode {
  return (
    <div className="rows stack">
      <Table label="Groups">
        <thead>
          <tr>
            {by.map((column) => (
              <th key={column}>{shortName(column)}</th>
            ))}
            {['Count', `Mean of ${shortName(of[0] ?? '')}`, '95% interval'].map((title) => (
              <th key={title} className="output">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.slice(0, SHOWN_GROUPS).map(({ key, statistics: [statistic] }) => {
            const { count = 0, mean = null, low = null, high = null } = statistic ?? {};
            const text = (value: number | null): string => rounded(value, (high ?? 0) - (low ?? 0));
            return (
              <tr key={JSON.stringify(key)}>
                {by.map((column, at) => (
                  <td key={column}>{cellText(clipped(key[at]))}</td>
                ))}
                <td className="output">{formatCount(count)}</td>
                <td className="output">{text(mean)}</td>
                <td className="output">{low !== null && `${text(low)} to ${text(high)}`}</td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      {groups.length > SHOWN_GROUPS && (
        <p className="soft">
          These are the first {formatCount(SHOWN_GROUPS)} of {countOf(groups.length, 'group')}.{' '}
          <code>tabgrid summary</code> prints them all.
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className="soft">
          {note}
        </p>
      ))}
    </div>
  );
}
