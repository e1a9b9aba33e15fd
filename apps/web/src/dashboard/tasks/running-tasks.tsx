import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { TaskSection } from './task-section.tsx';
import { TaskTable } from './task-table.tsx';

export function RunningTasks({ bag }: { bag: BagStatus }): ReactNode {
  return (
    <TaskSection title="Running tasks" bag={bag} filter="running">
      {(tasks) => <TaskTable label="Running tasks" bagId={bag.id} tasks={tasks} />}
    </TaskSection>
  );
}
