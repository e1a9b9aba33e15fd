import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { TaskMap } from './task-map.tsx';
import { Throughput } from './throughput.tsx';
import { Timeline } from './timeline.tsx';
import '../charts/charts.css';
import './activity.css';

/** Where in the bag, how fast and on which hosts the work is being done. */
export function Activity({ bag }: { bag: BagStatus }): ReactNode {
  const { running, done, failed } = bag.tasks;
  if (running + done + failed === 0 && bag.computeSeconds === 0) return <TaskMap bag={bag} />;
  return (
    <>
      <div className="activity">
        <TaskMap bag={bag} />
        <Throughput bag={bag} />
      </div>
      <Timeline bag={bag} />
    </>
  );
}
