import type { BagStatus, RowFilter, TableRow } from '@tabgrid/core';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useView } from '../api/views.ts';
import { lazyChart } from '../charts/lazy-chart.tsx';
import { Pending } from '../layout/panel.tsx';
import { ColumnOptions } from './column-options.tsx';
import { firstAxes } from './columns.ts';
import type { Axes } from './scatter.tsx';

const Scatter = lazyChart(async () => (await import('./scatter.tsx')).Scatter);

const LARGE_BAG = 4_000;

type Props = { bag: BagStatus; columns: string[]; sample: TableRow[]; where: RowFilter[] };

export function ResultPlot({ bag, columns, sample, where }: Props): ReactNode {
  const [chosen, setChosen] = useState<Partial<Axes>>({});
  const first = firstAxes(sample);
  const { x = first.x, y = first.y, colour = '', logX = false, logY = false } = chosen;
  const axes = useMemo(() => ({ x, y, colour, logX, logY }), [x, y, colour, logX, logY]);
  const { data, error, isPlaceholderData } = useView(
    bag,
    'readResultPoints',
    { columns: JSON.stringify(colour ? [x, y, colour] : [x, y]), where: JSON.stringify(where) },
    bag.tasks.done > LARGE_BAG ? 10_000 : undefined,
  );
  useEffect(Scatter.preload, []);

  const select = (key: 'x' | 'y' | 'colour', label: string): ReactNode => (
    <label className="row field small">
      {label}
      <select
        value={axes[key]}
        onChange={(event) => setChosen({ ...chosen, [key]: event.target.value })}
      >
        {key === 'colour' && <option value="">nothing</option>}
        <ColumnOptions
          columns={[...new Set([...columns, axes[key]])].filter((c) => c && c !== 'index')}
        />
      </select>
    </label>
  );
  const log = (key: 'logX' | 'logY', label: string): ReactNode => (
    <label className="row soft tick">
      <input
        type="checkbox"
        checked={axes[key]}
        onChange={(event) => setChosen({ ...chosen, [key]: event.target.checked })}
      />
      {label}
    </label>
  );
  return (
    <figure className="stack result-plot" aria-label="Plot" aria-busy={isPlaceholderData}>
      <div className="row axes">
        {select('y', 'Plot')}
        {select('x', 'against')}
        {select('colour', 'coloured by')}
        {log('logX', 'Log x')}
        {log('logY', 'Log y')}
      </div>
      {data ? <Scatter bagId={bag.id} points={data} axes={axes} /> : <Pending error={error} />}
    </figure>
  );
}
