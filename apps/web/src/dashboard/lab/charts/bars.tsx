import * as Plot from '@observablehq/plot';
import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { Chart } from '../../charts/chart.tsx';
import { widthOfLabels } from './labels.ts';

const ROW_HEIGHT = 24;

interface Row {
  name: string;
  value: number;
  text: string;
  /** A figure to compare the value with. */
  outline?: number;
}

const reachOf = ({ value, outline = 0 }: Row): number => Math.max(value, outline);

/** A line for each row, so that no two can hide each other. `most` lets charts share a scale. */
export function Bars({
  label,
  rows,
  most,
  fill = 'var(--accent-fill)',
}: {
  label: string;
  rows: Row[];
  most?: number;
  fill?: string;
}): ReactNode {
  const y = (_: Row, at: number): number => at;
  return (
    <Chart
      draw={(width) => {
        const marginLeft = Math.min(width / 2.5, widthOfLabels(rows.map(({ name }) => name)));
        return Plot.plot({
          width,
          height: ROW_HEIGHT * rows.length,
          margin: 0,
          marginLeft,
          marginRight: widthOfLabels(rows.map(({ text }) => text)),
          ariaLabel: label,
          x: { axis: null, domain: [0, (most ?? max(rows, reachOf)) || 1] },
          y: { type: 'band', padding: 0.3 },
          marks: [
            Plot.axisY({
              label: null,
              tickSize: 0,
              tickFormat: (at) => rows[at]?.name,
              lineWidth: marginLeft / 12,
              textOverflow: 'ellipsis',
              fill: 'var(--ink)',
            }),
            Plot.barX(rows, { y, x: 'value', fill }),
            Plot.barX(rows, { y, x: 'outline', stroke: 'var(--line-strong)' }),
            Plot.text(rows, { y, x: reachOf, text: 'text', textAnchor: 'start', dx: 6 }),
          ],
        });
      }}
    />
  );
}
