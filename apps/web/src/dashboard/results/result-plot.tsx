import type { BagStatus, TableRow } from '@tabgrid/core';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useView } from '../api/views.ts';
import { lazyChart } from '../charts/lazy-chart.tsx';
import { Pending } from '../layout/panel.tsx';
import { firstAxes } from './columns.ts';
import { ColumnSelect, PlotFigure } from './plot-controls.tsx';
import { Tick } from './tick.tsx';
import type { Choices } from './use-choices.ts';

const Scatter = lazyChart(async () => (await import('./scatter.tsx')).Scatter);

const LARGE_BAG = 4_000;

/** What each part of the results' panel is given. `sample` holds the bag's first rows. */
export type View = {
  bag: BagStatus;
  columns: string[];
  sample: TableRow[];
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
};

/** A larger bag takes longer to read, and is read less often. */
export function readEveryMs({ tasks }: BagStatus): number | undefined {
  return tasks.done > LARGE_BAG ? Math.max(10_000, tasks.done / 5) : undefined;
}

export function ResultPlot({ bag, columns, sample, choices, choose }: View): ReactNode {
  const first = firstAxes(sample);
  const { colour, logX, logY, where } = choices;
  const [x, y] = [choices.x || first.x, choices.y || first.y];
  const axes = useMemo(() => ({ x, y, colour, logX, logY }), [x, y, colour, logX, logY]);
  const { data, error, isPlaceholderData } = useView(
    bag,
    'readResultPoints',
    { columns: JSON.stringify(colour ? [x, y, colour] : [x, y]), where: JSON.stringify(where) },
    readEveryMs(bag),
  );
  useEffect(Scatter.preload, []);

  const controls = (
    <>
      <ColumnSelect label="Plot" value={y} columns={columns} onChange={(y) => choose({ y })} />
      <ColumnSelect label="against" value={x} columns={columns} onChange={(x) => choose({ x })} />
      <ColumnSelect
        label="coloured by"
        value={colour}
        columns={columns}
        mayBeNone
        onChange={(colour) => choose({ colour })}
      />
      <Tick label="Log x" checked={logX} onChange={(logX) => choose({ logX })} />
      <Tick label="Log y" checked={logY} onChange={(logY) => choose({ logY })} />
    </>
  );
  return (
    <PlotFigure bagId={bag.id} isBusy={isPlaceholderData} controls={controls}>
      {data ? <Scatter bagId={bag.id} points={data} axes={axes} /> : <Pending error={error} />}
    </PlotFigure>
  );
}
