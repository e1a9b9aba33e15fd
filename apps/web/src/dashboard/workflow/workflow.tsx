import type { BagStatus, WorkflowGraph } from '@tabgrid/core';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { countOf, wholePercent } from '../../design/numbers.ts';
import { useGraph } from '../api/queries.ts';
import { StateBadge } from '../layout/state-badge.tsx';
import './workflow.css';

function Unloaded(): ReactNode {
  return <p className="soft">The drawing could not be loaded. Reload the page to try again.</p>;
}

/** Only a workflow's page needs the layout library. */
const Drawing = lazy(() =>
  import('./drawing.tsx').then(
    (module) => ({ default: module.Drawing }),
    () => ({ default: Unloaded }),
  ),
);

export function Workflow({ bag }: { bag: BagStatus }): ReactNode {
  const { data: graph, error } = useGraph(bag);
  const loading = <p className="soft">{error?.message ?? 'Loading…'}</p>;
  return (
    <section className="card stack" aria-label="Workflow">
      <div className="row">
        <h2>Workflow</h2>
        {graph?.by === 'stage' && <span className="soft">by stage, since it is large</span>}
      </div>
      {graph ? (
        <>
          <Suspense fallback={loading}>
            <Drawing bagId={bag.id} graph={graph} />
          </Suspense>
          <CriticalPath bagId={bag.id} path={graph.criticalPath} />
        </>
      ) : (
        loading
      )}
    </section>
  );
}

type PathProps = { bagId: number; path: WorkflowGraph['criticalPath'] };

function CriticalPath({ bagId, path: { length, share, tasks } }: PathProps): ReactNode {
  return (
    <>
      <p className="soft">
        The critical path has {countOf(length, 'task')} and {wholePercent(share) || 'under 1'}% of
        the work, which more hosts cannot speed up{tasks.length < length && '. It begins'}:
      </p>
      <ol className="critical-path" aria-label="Critical path">
        {tasks.map(({ index, id, state }) => (
          <li key={index}>
            <Link href={`/bags/${bagId}/tasks/${index}`}>{id}</Link> <StateBadge state={state} />
          </li>
        ))}
      </ol>
    </>
  );
}
