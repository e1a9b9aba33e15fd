import * as Plot from '@observablehq/plot';
import { type Cell, numberIn, type Points } from '@tabgrid/core';
import { extent, least, max, ticks } from 'd3-array';
import { type ReactNode, useCallback, useMemo } from 'react';
import { countOf, formatCount } from '../../design/numbers.ts';
import { type Drawn, TaskChart } from '../charts/task-chart.tsx';
import { cellText, shortName } from './columns.ts';

export interface Axes {
  x: string;
  y: string;
  /** Empty for none. */
  colour: string;
  logX: boolean;
  logY: boolean;
}

type Value = string | number;
type Dot = { index: number; x: Value; y: Value; colour: Value };

const HEIGHT = 300;
const MAX_COLOURS = 10;
const REACH_PX = 16;

const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
const plain = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 12 }).format;

function tickText(value: Value): string {
  if (typeof value === 'string') return cut(value, 12);
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 1e-4 && size < 1e7);
  return isPlain ? plain(value) : Number(value.toPrecision(12)).toExponential();
}

/** A column that is mostly numbers leaves out its other cells; any other is one of names. */
function readerOf(cells: (Cell | undefined)[], isLog = false): (at: number) => Value | undefined {
  const present = cells.filter((cell) => cell != null);
  const numbers = present.filter((cell) => cell === 'NaN' || numberIn(cell) !== undefined);
  const isNumeric = 2 * numbers.length > present.length;
  return (at) => {
    const cell = cells[at];
    if (!isNumeric) return cell == null ? undefined : cellText(cell);
    const number = Number(numberIn(cell));
    return Number.isFinite(number) && (!isLog || number > 0) ? number : undefined;
  };
}

function dotsOf({ points }: Points, { logX, logY }: Axes): Dot[] {
  const column = (nth: number): (Cell | undefined)[] => points.map((point) => point[nth]);
  const read = [readerOf(column(1), logX), readerOf(column(2), logY), readerOf(column(3))];
  return points.flatMap(([index], at) => {
    const [x, y, colour = ''] = read.map((cell) => cell(at));
    return x === undefined || y === undefined ? [] : { index: Number(index), x, y, colour };
  });
}

function axisOf(column: string, values: Value[], isLog: boolean, room: number): Plot.ScaleOptions {
  const label = column === 'index' ? 'task' : cut(shortName(column), 30);
  if (typeof values[0] === 'string') {
    const domain = [...new Set(values)].sort();
    const every = Math.ceil(domain.length / Math.max(1, room));
    const shown = domain.filter((_, at) => at % every === 0);
    return { label, type: 'point', domain, ticks: shown, tickFormat: tickText, grid: true };
  }
  if (isLog) return { label, type: 'log', ticks: room, grid: true, inset: 8 };
  return { label, type: 'linear', ticks: room, tickFormat: tickText, grid: true, inset: 8 };
}

/** A few values have a colour each, and many numbers a ramp. */
function coloursOf(dots: Dot[]): { of: (value: Value) => string; keys: Value[] } {
  const values = [...new Set(dots.map(({ colour }) => colour))].filter((value) => value !== '');
  if (values.length === 0) return { of: () => 'var(--accent-fill)', keys: [] };
  const isNumeric = typeof values[0] === 'number';
  const [low = 0, high = 1] = extent(values, Number);
  const isRamp = isNumeric && values.length > MAX_COLOURS;
  const sorted = isNumeric ? values.sort((a, b) => Number(a) - Number(b)) : values.sort();
  const keys = isRamp ? ticks(low, high, 5) : sorted.slice(0, MAX_COLOURS);
  const scale = Plot.scale({
    color: isRamp
      ? { type: 'linear', domain: [low, high], scheme: 'cool' }
      : { type: 'categorical', domain: keys },
  });
  return { of: (value) => (value !== '' && scale.apply(value)) || 'var(--line-strong)', keys };
}

function drawDots(dots: Dot[], axes: Axes, fill: (value: Value) => string, width: number): Drawn {
  const ys = dots.map(({ y }) => y);
  const [low = 0, high = 0] = extent(ys, Number);
  const labels = typeof ys[0] === 'string' ? ys : ticks(low, high, 6);
  const plot = Plot.plot({
    width,
    height: HEIGHT,
    marginTop: 26,
    marginBottom: 38,
    marginLeft: 16 + 7.5 * Math.max(4, max(labels, (y) => tickText(y).length) ?? 0),
    ariaLabel: `${axes.y} against ${axes.x}`,
    x: axisOf(
      axes.x,
      dots.map(({ x }) => x),
      axes.logX,
      width / 120,
    ),
    y: axisOf(axes.y, ys, axes.logY, typeof ys[0] === 'string' ? 14 : 6),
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
    const cells = keys.map((key) => `${axes[key]} = ${dot[key]}`);
    return { index: dot.index, text: [`Task ${dot.index}`, ...cells].join(' · ') };
  };
  return { plot, find };
}

export function Scatter(props: { bagId: number; points: Points; axes: Axes }): ReactNode {
  const { bagId, points, axes } = props;
  const dots = useMemo(() => dotsOf(points, axes), [points, axes]);
  const colours = useMemo(() => coloursOf(dots), [dots]);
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
      {colours.keys.length > 0 && (
        <div className="legend">
          {colours.keys.map((key) => (
            <span key={key}>
              <svg width="10" height="10" aria-hidden="true">
                <circle cx="5" cy="5" r="5" fill={colours.of(key)} />
              </svg>
              {tickText(key)}
            </span>
          ))}
        </div>
      )}
      <TaskChart bagId={bagId} draw={draw}>
        {summary}
      </TaskChart>
    </>
  );
}
