import type { ReactNode } from 'react';
import { Meter } from '../design/meter.tsx';
import { countOf, formatCount } from '../design/numbers.ts';
import { useProject } from './use-project.ts';

export function ProjectProgress(): ReactNode {
  const { project, unreachable } = useProject();
  return (
    <section className="card stack">
      <div className="spread">
        <h2>The project</h2>
        {project && !unreachable && (
          <span className="soft">
            {countOf(project.hosts, 'computer')} lending {countOf(project.cores, 'core')}
          </span>
        )}
        {unreachable && <span className="soft">Cannot reach the server</span>}
      </div>
      {!project && !unreachable && <p className="soft">Loading…</p>}
      {project?.bags.length === 0 && <p className="soft">The scientists have no work out now.</p>}
      {project?.bags.map(({ name, finished, total }, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and rows hold no state
        <div key={position} className="project-bag stack">
          <div className="spread">
            <strong>{name}</strong>
            <span className="soft">
              {formatCount(finished)} of {countOf(total, 'task')}
            </span>
          </div>
          <Meter label={name} value={finished / total} />
        </div>
      ))}
    </section>
  );
}
