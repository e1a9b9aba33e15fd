import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useEffect } from 'react';
import { useView } from '../api/views.ts';
import { lazyChart } from '../charts/lazy-chart.tsx';
import { Panel, Pending } from '../layout/panel.tsx';
import { describeRate } from './rates.ts';

const ThroughputChart = lazyChart(
  async () => (await import('./throughput-chart.tsx')).ThroughputChart,
);

export function Throughput({ bag }: { bag: BagStatus }): ReactNode {
  const { data, error } = useView(bag, 'getThroughput', {});
  useEffect(ThroughputChart.preload, []);
  return (
    <Panel title="Throughput" note={data && describeRate(data, bag.state === 'running')}>
      {!data ? (
        <Pending error={error} />
      ) : data.done.length === 0 ? (
        <p className="soft">No task has ended{bag.finishedAt ? '' : ' yet'}.</p>
      ) : (
        <ThroughputChart throughput={data} />
      )}
    </Panel>
  );
}
