import type { BagStatus, TaskRow } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../design/numbers.ts';
import { type TaskFilter, useTasks } from '../api/queries.ts';
import './tasks.css';

type Props = {
  title: string;
  bag: BagStatus;
  filter: TaskFilter;
  actions?: ReactNode;
  children: (tasks: TaskRow[]) => ReactNode;
};

/** A card with the first of a bag's tasks that pass a filter. */
export function TaskSection({ title, bag, filter, actions, children }: Props): ReactNode {
  const { data: tasks, error } = useTasks(bag, filter);
  const count = filter === 'changed' ? bag.changed : bag.tasks[filter];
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
