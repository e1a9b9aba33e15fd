import type { ReactNode } from 'react';
import { Meter } from '../design/meter.tsx';
import { wholePercent } from '../design/numbers.ts';
import type { HostView } from '../host/index.ts';

/** A tile for each core on loan, showing the task that it runs. */
export function CoreTiles({ cores, tasks }: Pick<HostView, 'cores' | 'tasks'>): ReactNode {
  const slots = Array.from({ length: Math.max(cores, tasks.length) }, (_, slot) => slot);
  return (
    <ul className="tiles" aria-label="Running tasks">
      {slots.map((slot) => {
        const task = tasks[slot];
        return task ? (
          <TaskTile key={slot} task={task} />
        ) : (
          <li key={slot} className="tile idle soft">
            Idle
          </li>
        );
      })}
    </ul>
  );
}

function TaskTile({ task }: { task: HostView['tasks'][number] }): ReactNode {
  const { index, progress, bagName, peer, resumed } = task;
  const source = peer === undefined ? bagName : `For ${peer}: ${bagName}`;
  return (
    <li className="tile">
      <div className="spread">
        <strong>Task {index}</strong>
        <span>{progress === undefined ? 'running' : `${wholePercent(progress)}%`}</span>
      </div>
      <Meter label={`Task ${index}`} value={progress} shares={{ busy: progress ?? 0 }} />
      <div className="tile-source soft">
        <span title={source}>{source}</span>
        {resumed && <span title="Carried on from a checkpoint">resumed</span>}
      </div>
    </li>
  );
}
