import * as Plot from '@observablehq/plot';
import type { Cell, Points } from '@tabgrid/core';
import { least } from 'd3-array';
import { type ReactNode, useCallback, useMemo } from 'react';
import { countOf, formatCount } from '../../design/numbers.ts';
import { type Drawn, TaskChart } from '../charts/task-chart.tsx';
import { type Colours, coloursOf, Legend } from './colours.tsx';
import { axisOf, bottomAxis, labelOf, type Value, valuesOf } from './scales.ts';

export interface Axes {
  x: string;
  y: string;
  /** Empty for none. */
  colour: string;
  logX: boolean;
  logY: boolean;
}

type Dot = { index: number; x: Value; y: Value; colour?: Value; cells: Cell[] };

const HEIGHT = 300;
const REACH_PX = 16;

function dotsOf({ points }: Points, { logX, logY }: Axes): Dot[] {
  const [xs, ys, colours] = [logX, logY, false].map((isLog, nth) =>
    valuesOf(
      points.map((point) => point[nth + 1]),
      isLog,
    ),
  );
  return points.flatMap(([index, ...cells], at) => {
    const [x, y] = [xs?.[at], ys?.[at]];
    return x === undefined || y === undefined
      ? []
      : { index: Number(index), x, y, colour: colours?.[at], cells };
  });
}

function drawDots(dots: Dot[], axes: Axes, fill: Colours['of'], width: number): Drawn {
  const left = axisOf(
    axes.y,
    dots.map(({ y }) => y),
    axes.logY,
    6,
  );
  const plot = Plot.plot({
    width,
    height: HEIGHT,
    marginTop: 26,
    marginBottom: 44,
    marginLeft: 16 + left.labelPx,
    ariaLabel: `${axes.y} against ${axes.x}`,
    x: bottomAxis(
      axes.x,
      dots.map(({ x }) => x),
      axes.logX,
      width,
    ),
    y: left.options,
    color: { type: 'identity' },
    marks: [
      Plot.dot(dots, {
        x: 'x',
        y: 'y',
        fill: ({ colour }) => fill(colour),
        ...(dots.length > 300 ? { r: 2, fillOpacity: 0.7 } : { r: 3.5 }),
      }),
    ],
  });
  const [x, y] = [plot.scale('x'), plot.scale('y')];
  const find: Drawn['find'] = (left, top) => {
    const gap = (dot: Dot): number => Math.hypot(x?.apply(dot.x) - left, y?.apply(dot.y) - top);
    const dot = least(dots, gap);
    if (!dot || gap(dot) > REACH_PX) return undefined;
    const keys = (['x', 'y', 'colour'] as const).filter((key) => axes[key]);
    const cells = keys.map((key, at) => `${axes[key]} = ${dot.cells[at]}`);
    return { index: dot.index, text: [`Task ${dot.index}`, ...cells].join(' · ') };
  };
  return { plot, find };
}

export function Scatter(props: { bagId: number; points: Points; axes: Axes }): ReactNode {
  const { bagId, points, axes } = props;
  const dots = useMemo(() => dotsOf(points, axes), [points, axes]);
  const colours = useMemo(() => coloursOf(dots.map(({ colour }) => colour)), [dots]);
  const draw = useCallback(
    (width: number) => drawDots(dots, axes, colours.of, width),
    [dots, axes, colours],
  );
  const left = points.points.length - dots.length;
  const summary = [
    countOf(dots.length, 'point'),
    points.read < points.of &&
      `, from an even sample of ${formatCount(points.read)} of the ${formatCount(points.of)} results`,
    left > 0 && `. Left out, with no value that fits the axes: ${formatCount(left)}`,
  ]
    .filter(Boolean)
    .join('');
  if (dots.length === 0) return <p className="soft">{summary}</p>;
  return (
    <>
      <Legend title={labelOf(axes.colour)} colours={colours} />
      <TaskChart bagId={bagId} draw={draw}>
        {summary}
      </TaskChart>
    </>
  );
}
