import { showInLines } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTaskStory } from '../api/queries.ts';

type Props = { title: string; bagId: number; index: number; withInput?: boolean };

/** The one result that the scientist came for: a reduce's, or the hit of a search. */
export function Featured({ title, bagId, index, withInput }: Props): ReactNode {
  const { data: task } = useTaskStory(bagId, index);
  if (task?.state !== 'done') return null;
  return (
    <section className="card stack" aria-label={title}>
      <div className="spread">
        <h2>{title}</h2>
        <Link href={`/bags/${bagId}/tasks/${index}`}>Task {index}</Link>
      </div>
      <pre>{showInLines(withInput ? { input: task.input, output: task.output } : task.output)}</pre>
    </section>
  );
}
