import type { BagStatus, ResultFormat } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { API_ROOT } from '../api/request.ts';
import { TaskSection } from './task-section.tsx';
import { TaskTable } from './task-table.tsx';

const formats: Record<ResultFormat, string> = { csv: 'CSV', jsonl: 'JSON Lines' };

export function Results({ bag }: { bag: BagStatus }): ReactNode {
  const downloads = bag.tasks.done + bag.tasks.failed > 0 && (
    <div className="row">
      {Object.entries(formats).map(([format, label]) => (
        <a
          key={format}
          className="button"
          href={`${API_ROOT}/bags/${bag.id}/results?format=${format}`}
          download={`bag-${bag.id}.${format}`}
        >
          Download {label}
        </a>
      ))}
    </div>
  );

  return (
    <TaskSection title="Results" bag={bag} filter="done" actions={downloads}>
      {(tasks) =>
        tasks.length === 0 ? (
          <p className="soft">No result has been accepted{bag.finishedAt ? '' : ' yet'}.</p>
        ) : (
          <TaskTable label="Results" bagId={bag.id} tasks={tasks} />
        )
      }
    </TaskSection>
  );
}
