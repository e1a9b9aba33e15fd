import type { ReactNode } from 'react';
import { Meter } from '../../design/meter.tsx';
import { countOf, formatCount } from '../../design/numbers.ts';
import type { ProjectState } from './use-project.ts';

export function ProjectProgress({ project, trouble }: ProjectState): ReactNode {
  if (trouble === 'unknown') return null;
  return (
    <section className="card stack">
      <div className="spread">
        <h2>The work in hand</h2>
        <span className="soft">
          {trouble && 'Cannot reach the server'}
          {!trouble && (project ? `${countOf(project.cores, 'core')} on loan` : 'Loading…')}
        </span>
      </div>
      {project?.bags.length === 0 && <p className="soft">The scientists have no work out now.</p>}
      {project?.bags.map(({ name, finished, failed, total }, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and rows hold no state
        <div key={position} className="project-bag stack">
          <div className="spread">
            <strong>{name}</strong>
            <span className="soft">
              {formatCount(finished - failed)} of {countOf(total, 'task')}
              {failed > 0 && `, ${formatCount(failed)} failed`}
            </span>
          </div>
          <Meter
            label={name}
            value={finished / total}
            shares={{ good: (finished - failed) / total, bad: failed / total }}
          />
        </div>
      ))}
    </section>
  );
}
