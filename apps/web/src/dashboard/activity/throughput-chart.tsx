import * as Plot from '@observablehq/plot';
import type { Throughput } from '@tabgrid/core';
import { type ReactNode, useCallback } from 'react';
import { Chart } from '../charts/chart.tsx';
import { timeAxis } from '../charts/time-axis.ts';
import { formatRate, unitOf } from './rates.ts';

export function ThroughputChart({ throughput }: { throughput: Throughput }): ReactNode {
  const draw = useCallback(
    (width: number) => {
      const { done, failed, stepSeconds } = throughput;
      const unit = unitOf(throughput);
      const timeOf = (interval: number): number =>
        Date.parse(throughput.from) + 1000 * stepSeconds * interval;
      const bars = (counts: number[], fill: string) =>
        counts.map((count, interval) => ({
          interval,
          fill,
          rate: (count * unit.seconds) / stepSeconds,
        }));
      return Plot.plot({
        width,
        height: 215,
        marginTop: 24,
        marginLeft: 44,
        marginBottom: 24,
        ariaLabel: `Tasks that ended ${unit.name}, over time`,
        x: timeAxis(timeOf(0), timeOf(Math.max(done.length, 8)), width),
        y: {
          label: `tasks ${unit.name}`,
          grid: true,
          ticks: 4,
          tickFormat: formatRate,
          nice: true,
        },
        color: { type: 'identity' },
        marks: [
          Plot.rectY([...bars(done, 'var(--accent-fill)'), ...bars(failed, 'var(--danger)')], {
            x1: ({ interval }) => timeOf(interval),
            x2: ({ interval }) => timeOf(interval + 1),
            y: 'rate',
            fill: 'fill',
            insetRight: width / done.length > 6 ? 1 : 0,
          }),
          Plot.ruleY([0]),
        ],
      });
    },
    [throughput],
  );
  return <Chart draw={draw} />;
}
