import type { BagStatus, TaskRow, TaskState } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../design/numbers.ts';
import { useTasks } from '../api/queries.ts';
import './tasks.css';

type Props = {
  title: string;
  bag: BagStatus;
  state: TaskState;
  actions?: ReactNode;
  children: (tasks: TaskRow[]) => ReactNode;
};

/** A card with the first of a bag's tasks in one state. */
export function TaskSection({ title, bag, state, actions, children }: Props): ReactNode {
  const { data: tasks, error } = useTasks(bag, state);
  const count = bag.tasks[state];
  return (
    <section className="card stack" aria-label={title}>
      <div className="spread">
        <div className="row">
          <h2>{title}</h2>
          {tasks && tasks.length > 0 && tasks.length < count && (
            <span className="soft">
              the first {tasks.length} of {formatCount(count)}
            </span>
          )}
        </div>
        {actions}
      </div>
      {tasks ? children(tasks) : <p className="soft">{error?.message ?? 'Loading…'}</p>}
    </section>
  );
}
