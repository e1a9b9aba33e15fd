import * as Plot from '@observablehq/plot';
import type { Simulation } from '@tabgrid/simulator';
import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { Chart } from '../../charts/chart.tsx';
import { formatDuration } from '../../layout/time.tsx';
import { unitFor } from './time-unit.ts';

const HEIGHT = 320;
/** About the room that the axes and a label take, in pixels. */
const MARGINS = { width: 116, height: 68 };
const LABEL = { width: 76, height: 14 };

type Props = { simulations: Simulation[]; bound: number; real?: number };

export function Scatter({ simulations, bound, real }: Props): ReactNode {
  const times = [bound, real ?? bound, ...simulations.map(({ makespan }) => makespan)];
  const unit = unitFor(Math.max(...times));
  const [least, most] = [Math.min(...times) / unit.seconds, Math.max(...times) / unit.seconds];
  const margin = 0.12 * (most - least || most);
  const mostWaste = 1.1 * Math.max(1, 100 * (max(simulations, (each) => each.wastedWork) ?? 0));
  const points = simulations.map(({ policy, makespan, wastedWork }) => ({
    policy,
    x: 100 * wastedWork,
    y: makespan / unit.seconds,
    title: `${policy}\n${formatDuration(1000 * makespan)}, ${(100 * wastedWork).toFixed(1)}% waste`,
  }));

  /** Of points that crowd each other, the fastest is named. Pointing at another names that one. */
  function labelled(width: number): { x: number; y: number; label: string }[] {
    const named: { x: number; y: number; policy: string; others: number }[] = [];
    for (const point of points) {
      const near = named.find(
        ({ x, y }) =>
          (Math.abs(x - point.x) / mostWaste) * (width - MARGINS.width) < LABEL.width &&
          (Math.abs(y - point.y) / (most - least + 2 * margin)) * (HEIGHT - MARGINS.height) <
            LABEL.height,
      );
      if (near) near.others += 1;
      else named.push({ ...point, others: 0 });
    }
    return named.map((at) => ({ ...at, label: at.policy + (at.others ? ` +${at.others}` : '') }));
  }

  function level(seconds: number, name: string, stroke: string, dy: number): Plot.Markish {
    const y = seconds / unit.seconds;
    const text = `${name}, ${formatDuration(1000 * seconds)}`;
    return [
      Plot.ruleY([y], { stroke, strokeDasharray: '5 4' }),
      Plot.text([text], { y, frameAnchor: 'right', dy, fill: stroke }),
    ];
  }

  return (
    <Chart
      draw={(width) =>
        Plot.plot({
          width,
          height: HEIGHT,
          marginTop: 28,
          marginBottom: 40,
          marginLeft: 44,
          ariaLabel: 'Makespan against waste',
          grid: true,
          x: {
            label: 'Waste (%)',
            domain: [0, mostWaste],
            insetLeft: 12,
            insetRight: 40,
            ticks: width / 100,
          },
          y: {
            label: `Makespan (${unit.name})`,
            domain: [least - margin, most + margin],
            ticks: 6,
          },
          marks: [
            level(bound, 'Lower bound', 'var(--ink-soft)', 10),
            real === undefined ? [] : level(real, 'Real run', 'var(--busy)', -10),
            Plot.dot(points, {
              x: 'x',
              y: 'y',
              r: 6,
              fill: 'var(--accent-fill)',
              stroke: 'var(--surface)',
            }),
            Plot.text(labelled(width), {
              x: 'x',
              y: 'y',
              text: 'label',
              textAnchor: 'start',
              dx: 10,
              fontWeight: 600,
              fill: 'var(--ink)',
              stroke: 'var(--surface)',
            }),
            Plot.tip(points, Plot.pointer({ x: 'x', y: 'y', title: 'title', fontSize: 12 })),
          ],
        })
      }
    />
  );
}
