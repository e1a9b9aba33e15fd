import { type ReactNode, useState } from 'react';
import { Meter } from '../../design/meter.tsx';
import { wholePercent } from '../../design/numbers.ts';
import type { HostView, TaskView } from '../../host/index.ts';
import { LivePicture, showsPictures } from './pictures.tsx';
import { reseat, type Seat } from './seats.ts';

function useSeats({ tasks, cores }: HostView): Seat[] {
  const [last, setLast] = useState(() => ({ tasks, cores, seats: reseat([], tasks, cores) }));
  if (last.tasks !== tasks || last.cores !== cores) {
    setLast({ tasks, cores, seats: reseat(last.seats, tasks, cores) });
  }
  return last.seats;
}

/** A tile for each core on loan, showing the task that it runs. */
export function CoreTiles({ view }: { view: HostView }): ReactNode {
  const seats = useSeats(view);
  const resting = seats.filter(({ task }) => !task).slice(0, view.resting);
  return (
    <ul className="tiles" aria-label="Running tasks">
      {seats.map((seat, at) => {
        const { task, drawn } = seat;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its position
          <li key={at} className={task ? 'tile' : 'tile idle'}>
            {drawn?.picture && showsPictures(view.settings) ? (
              <LivePicture picture={drawn.picture} label={`Picture of task ${drawn.index}`} />
            ) : (
              <div className="picture blank">
                <span style={{ height: `${wholePercent(task?.progress ?? 0)}%` }} />
              </div>
            )}
            {task ? (
              <TaskFacts task={task} />
            ) : (
              <span className="soft">{resting.includes(seat) ? 'Resting' : 'Idle'}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function TaskFacts({ task }: { task: TaskView }): ReactNode {
  const { index, progress, bagName, project, peer, resumed } = task;
  const source = peer === undefined ? bagName : `For ${peer}: ${bagName}`;
  return (
    <div className="stack">
      <div className="tile-line">
        <strong>Task {index}</strong>
        <span>{progress === undefined ? 'running' : `${wholePercent(progress)}%`}</span>
      </div>
      <Meter label={`Task ${index}`} value={progress} shares={{ busy: progress ?? 0 }} />
      <div className="tile-line soft">
        <span title={source}>{source}</span>
        {resumed && <span title="Carried on from a checkpoint">resumed</span>}
      </div>
      {project && (
        <div className="tile-line soft">
          <span title={project}>Project: {project}</span>
        </div>
      )}
    </div>
  );
}
