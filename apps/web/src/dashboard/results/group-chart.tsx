import * as Plot from '@observablehq/plot';
import type { Cell, Statistic, Summary } from '@tabgrid/core';
import { max } from 'd3-array';
import { type ReactNode, useCallback, useMemo } from 'react';
import { countOf, formatCount } from '../../design/numbers.ts';
import { Chart } from '../charts/chart.tsx';
import { type Colours, coloursOf, Legend } from './colours.tsx';
import {
  axisOf,
  bottomAxis,
  distinct,
  formatFor,
  labelOf,
  type Value,
  valuesOf,
} from './scales.ts';

type Props = { summary: Summary; logX: boolean; logY: boolean; heat: boolean };
type Mean = Statistic & { x: Value; series?: Value; mean: number; title: string };
type Drawing = (
  means: Mean[],
  props: Props,
  colours: Colours,
  width: number,
) => Element & Plot.Plot;

const FRAME = {
  height: 320,
  marginTop: 26,
  marginBottom: 44,
  color: { type: 'identity' },
} as const;

/** The first column of the groups is x. The others make the series. */
function meansOf({ summary: { groups }, logX, logY, heat }: Props): Mean[] {
  const xs = valuesOf(
    groups.map(({ key }) => key[0]),
    logX && !heat,
  );
  const seriesOf = ([, ...rest]: Cell[]): Cell | undefined =>
    rest.length > 1 ? rest.join(', ') : rest[0];
  const series = valuesOf(groups.map(({ key }) => seriesOf(key)));
  return groups.flatMap(({ key, statistics: [statistic] }, at) => {
    const [x, mean = null] = [xs[at], statistic?.mean];
    if (!statistic || x === undefined || mean === null) return [];
    if (heat ? series[at] === undefined : logY && mean <= 0) return [];
    return {
      ...statistic,
      x,
      series: series[at],
      mean,
      title: `${key.join(', ')}: ${mean}, of ${countOf(statistic.count, 'row')}`,
    };
  });
}

const drawMeans: Drawing = (means, { summary: { by, of }, logX, logY }, colours, width) => {
  const floor = Math.min(...means.map(({ mean, low }) => (low !== null && low > 0 ? low : mean)));
  // On a log axis, an interval that reaches 0 runs to the foot of the plot.
  const lowOf = ({ low, mean }: Mean): number =>
    logY && low !== null && low <= 0 ? floor / 2 : (low ?? mean);
  const highOf = ({ high, mean }: Mean): number => high ?? mean;
  const left = axisOf(
    `mean ${labelOf(of[0] ?? '')}`,
    [...means.map(lowOf), ...means.map(highOf)],
    logY,
    6,
  );
  const paint = ({ series }: Mean): string => colours.of(series);
  return Plot.plot({
    ...FRAME,
    width,
    marginLeft: 16 + left.labelPx,
    ariaLabel: `The mean of ${of[0]} against ${by[0]}`,
    x: bottomAxis(
      by[0] ?? '',
      means.map(({ x }) => x),
      logX,
      width,
    ),
    y: left.options,
    marks: [
      Plot.ruleX(means, { x: 'x', y1: lowOf, y2: highOf, stroke: paint, strokeWidth: 1.5 }),
      Plot.dot(means, { x: 'x', y: 'mean', fill: paint, r: 3.5, title: 'title' }),
    ],
  });
};

/** Each value has a band of its own, so the axes are labelled value by value. */
function bandsOf(
  column: string,
  values: Value[],
  room: number,
): Plot.ScaleOptions & { labelPx: number } {
  const domain = distinct(values);
  const tickFormat = formatFor(domain);
  const labelPx = 7.5 * (max(domain, (value) => tickFormat(value).length) ?? 0);
  const every = Math.ceil(domain.length / Math.max(1, room || 1));
  const ticks = domain.filter((_, at) => at % every === 0);
  return {
    type: 'band',
    label: labelOf(column),
    domain,
    ticks,
    tickFormat,
    padding: 0.04,
    labelPx,
  };
}

const drawHeat: Drawing = (means, { summary: { by, of } }, colours, width) => {
  const xs = means.map(({ x }) => x);
  const { labelPx, ...y } = bandsOf(
    by[1] ?? '',
    means.map(({ series = '' }) => series),
    14,
  );
  return Plot.plot({
    ...FRAME,
    width,
    marginLeft: 40 + labelPx,
    ariaLabel: `The mean of ${of[0]} by ${by.join(' and ')}`,
    x: bandsOf(by[0] ?? '', xs, width / (24 + bandsOf('', xs, 1).labelPx)),
    y: { ...y, reverse: true },
    marks: [
      Plot.cell(means, {
        x: 'x',
        y: 'series',
        fill: ({ mean }) => colours.of(mean),
        title: 'title',
      }),
    ],
  });
};

export function GroupChart({ summary, logX, logY, heat }: Props): ReactNode {
  const props = useMemo(() => ({ summary, logX, logY, heat }), [summary, logX, logY, heat]);
  const means = useMemo(() => meansOf(props), [props]);
  const colours = useMemo(
    () =>
      coloursOf(
        means.map((each) => (heat ? each.mean : each.series)),
        heat,
      ),
    [means, heat],
  );
  const draw = useCallback(
    (width: number) => (props.heat ? drawHeat : drawMeans)(means, props, colours, width),
    [means, props, colours],
  );
  const left = summary.groups.length - means.length;
  const title = heat
    ? `mean ${labelOf(summary.of[0] ?? '')}`
    : summary.by.slice(1).map(labelOf).join(', ');
  return (
    <>
      {means.length > 0 && <Legend title={title} colours={colours} />}
      {means.length > 0 && <Chart draw={draw} />}
      <p className="soft">
        {countOf(means.length, 'group')}
        {!heat && ', each with its mean and 95% interval'}
        {left > 0 && `. Left out, with no value that fits the axes: ${formatCount(left)}`}
      </p>
    </>
  );
}
