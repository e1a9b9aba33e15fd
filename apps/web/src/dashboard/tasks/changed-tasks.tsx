import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { TaskSection } from './task-section.tsx';
import { TaskTable } from './task-table.tsx';

export function ChangedTasks({ bag }: { bag: BagStatus }): ReactNode {
  return (
    <TaskSection title="Changed results" bag={bag} filter="changed">
      {(tasks) => (
        <>
          <p className="soft">
            These rows first had another result, from a volunteer who was later caught out. Replace
            any download from before. <code>tabgrid status {bag.id} --changed</code> lists them all.
          </p>
          <TaskTable label="Changed results" bagId={bag.id} tasks={tasks} />
        </>
      )}
    </TaskSection>
  );
}
