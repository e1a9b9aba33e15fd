import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { cellText } from './columns.ts';
import { Failure } from './failure.tsx';
import { TaskSection } from './task-section.tsx';

export function FailedTasks({ bag }: { bag: BagStatus }): ReactNode {
  return (
    <TaskSection title="Failed tasks" bag={bag} filter="failed">
      {(tasks) => (
        <ul className="entries failures">
          {tasks.map(({ index, input, error }, position) => (
            <li key={index} className="stack">
              <p className="row">
                <Link href={`/bags/${bag.id}/tasks/${index}`}>Task {index}</Link>
                <code>{cellText(input)}</code>
              </p>
              {error && <Failure error={error} open={position === 0} />}
            </li>
          ))}
        </ul>
      )}
    </TaskSection>
  );
}
