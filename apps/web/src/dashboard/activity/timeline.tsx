import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useView } from '../api/views.ts';
import { lazyChart } from '../charts/lazy-chart.tsx';
import { Panel, Pending } from '../layout/panel.tsx';

const TimelineChart = lazyChart(async () => (await import('./timeline-chart.tsx')).TimelineChart);

export function Timeline({ bag }: { bag: BagStatus }): ReactNode {
  const [marks, setMarks] = useState<string[]>([]);
  const before = marks.at(-1);
  const { data, error } = useView(bag, 'getTimeline', { before }, before ? false : undefined);
  useEffect(TimelineChart.preload, []);
  const earlier = data?.earlier;
  const paging = (earlier || before) && (
    <>
      <button
        type="button"
        className="button small"
        disabled={!earlier || earlier === before}
        onClick={() => earlier && setMarks([...marks, earlier])}
      >
        Earlier
      </button>
      <button
        type="button"
        className="button small"
        disabled={!before}
        onClick={() => setMarks(marks.slice(0, -1))}
      >
        Later
      </button>
    </>
  );
  return (
    <Panel title="Timeline" note={earlier && !before && 'the latest attempts'} actions={paging}>
      {!data ? (
        <Pending error={error} />
      ) : data.spans.length === 0 ? (
        <p className="soft">
          {earlier || before
            ? 'None of these attempts left its host’s queue.'
            : 'No host has started a task.'}
        </p>
      ) : (
        <TimelineChart bagId={bag.id} timeline={data} />
      )}
    </Panel>
  );
}
