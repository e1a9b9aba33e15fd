import { showInLines } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTaskStory } from '../api/queries.ts';

/** The output of the task that reduces all the others, which is what the scientist came for. */
export function Reduced({ bagId, index }: { bagId: number; index: number }): ReactNode {
  const { data: task } = useTaskStory(bagId, index);
  if (task?.state !== 'done') return null;
  return (
    <section className="card stack" aria-label="Reduced result">
      <div className="spread">
        <h2>Reduced result</h2>
        <Link href={`/bags/${bagId}/tasks/${index}`}>Task {index}</Link>
      </div>
      <pre>{showInLines(task.output)}</pre>
    </section>
  );
}
