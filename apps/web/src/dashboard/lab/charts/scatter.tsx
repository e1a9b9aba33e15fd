// Good policies differ by a hundredth, and poor ones by several times. So both axes are linear near 0
// and logarithmic beyond, and every name has a line of its own beside the chart.
import * as Plot from '@observablehq/plot';
import type { Simulation } from '@tabgrid/simulator';
import { max, sort } from 'd3-array';
import type { ReactNode } from 'react';
import { Chart } from '../../charts/chart.tsx';
import { wasteOf } from '../experiment.ts';
import { formatSeconds, formatShare } from '../format.ts';
import { spreadOut, widthOfLabels } from './labels.ts';

const MARGINS = { marginTop: 34, marginBottom: 40, marginLeft: 54 };
const LINE_HEIGHT = 16;
const LEAST_HEIGHT = 240;
/** The axes are linear up to about these shares: of the fastest makespan, and of the work. */
const LINEAR = { time: 0.002, waste: 0.01 };
/** The roundest come first, and get a tick first. */
const TIME_TICKS = [60, 3600, 86_400, 1, 600, 10, 21_600, 0.1, 864_000];
const WASTE_TICKS = [0, 0.1, 0.01, 0.5, 0.05, 0.02, 0.2, 1, 0.005];

type Props = {
  /** The fastest first. */
  ranked: Simulation[];
  /** Times to draw a line at, by name. */
  levels: Record<string, number | undefined>;
};

/** Those of the values whose places lie from 0 to `room`, no closer to each other than `gap`. */
function ticksAmong(
  values: number[],
  placeOf: (value: number) => number,
  { room, gap }: { room: number; gap: number },
): Map<number, number> {
  const ticks = new Map<number, number>();
  for (const value of values) {
    const place = placeOf(value);
    const isClear = [...ticks.keys()].every((other) => Math.abs(other - place) >= gap);
    if (isClear && place >= 0 && place <= room) ticks.set(place, value);
  }
  return ticks;
}

const signed = (seconds: number): string =>
  seconds === 0 ? '0' : `${seconds > 0 ? '+' : '−'}${formatSeconds(Math.abs(seconds))}`;

function draw({ ranked, levels }: Props, width: number): ReturnType<typeof Plot.plot> {
  const fastest = ranked[0]?.makespan ?? 1;
  const policies = ranked.map((each) => ({
    name: `${each.policy} ${formatShare(wasteOf(each))}`,
    time: each.makespan,
    waste: wasteOf(each),
  }));
  const times = Object.entries(levels).flatMap(([name, time]) =>
    time === undefined ? [] : { name, time, waste: undefined },
  );
  const entries = sort([...policies, ...times], ({ time }) => time);
  const marginRight = 12 + widthOfLabels(entries.map(({ name }) => name));
  const room = {
    x: width - MARGINS.marginLeft - marginRight,
    y: Math.max(LEAST_HEIGHT, 1.25 * LINE_HEIGHT * entries.length),
  };

  // The marks are placed in pixels, so that the names can be kept a line apart.
  const warpTime = (behind: number): number => Math.asinh(behind / (LINEAR.time * fastest));
  const low = warpTime((entries[0]?.time ?? 0) - fastest) - 0.4;
  const high = warpTime((entries.at(-1)?.time ?? 0) - fastest) + 0.4;
  const yOf = (behind: number): number => (room.y * (warpTime(behind) - low)) / (high - low);
  const warpWaste = (waste: number): number => Math.asinh(waste / LINEAR.waste);
  const widest = warpWaste(Math.max(LINEAR.waste, max(ranked, wasteOf) ?? 0));
  const xOf = (waste: number): number => 10 + ((room.x - 20) * warpWaste(waste)) / widest;

  const ys = entries.map(({ time }) => yOf(time - fastest));
  const labelYs = spreadOut(ys, LINE_HEIGHT, room.y);
  const marks = entries.map(({ name, time, waste }, at) => ({
    name,
    isLevel: waste === undefined,
    x: waste === undefined ? 0 : xOf(waste),
    y: ys[at],
    labelY: labelYs[at],
    title: `${name}${waste === undefined ? '' : ' waste'}\n${formatSeconds(time)}`,
  }));
  const dots = marks.filter(({ isLevel }) => !isLevel);
  const lines = marks.filter(({ isLevel }) => isLevel);
  const offsets = [0, ...TIME_TICKS.flatMap((seconds) => [seconds, -seconds])];
  const yTicks = ticksAmong(offsets, yOf, { room: room.y, gap: 22 });
  const xTicks = ticksAmong(WASTE_TICKS, xOf, { room: room.x, gap: 34 });
  const label = { x: room.x, y: 'labelY', text: 'name', textAnchor: 'start', dx: 20 } as const;
  const toLabel = { x1: room.x, y1: 'y', x2: room.x + 16, y2: 'labelY' };

  return Plot.plot({
    ...MARGINS,
    marginRight,
    width,
    height: room.y + MARGINS.marginTop + MARGINS.marginBottom,
    ariaLabel: 'Makespan against waste',
    x: {
      label: 'Waste',
      labelAnchor: 'center',
      labelArrow: 'none',
      domain: [0, room.x],
      grid: true,
      ticks: [...xTicks.keys()],
      tickFormat: (place) => `${100 * (xTicks.get(place) ?? 0)}%`,
    },
    y: {
      label: `Makespan, from the fastest's ${formatSeconds(fastest)}`,
      labelArrow: 'none',
      domain: [0, room.y],
      ticks: [...yTicks.keys()],
      tickFormat: (place) => signed(yTicks.get(place) ?? 0),
    },
    marks: [
      Plot.ruleY(lines, { y: 'y', stroke: 'var(--busy)', strokeDasharray: '5 4' }),
      Plot.link(lines, { ...toLabel, stroke: 'var(--busy)', strokeWidth: 1 }),
      Plot.link(dots, { ...toLabel, x1: 'x', stroke: 'var(--line-strong)', strokeWidth: 0.6 }),
      Plot.dot(dots, {
        x: 'x',
        y: 'y',
        r: 4.5,
        fill: 'var(--accent-fill)',
        stroke: 'var(--surface)',
        strokeWidth: 1,
      }),
      Plot.text(lines, { ...label, fill: 'var(--busy)' }),
      Plot.text(dots, { ...label, fill: 'var(--ink)', fontWeight: 600 }),
      Plot.tip(marks, Plot.pointer({ x: 'x', y: 'y', title: 'title', fontSize: 12 })),
    ],
  });
}

export function Scatter(props: Props): ReactNode {
  return <Chart draw={(width) => draw(props, width)} />;
}
