import type { BagStatus, WorkflowGraph } from '@tabgrid/core';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { deferred } from '../../design/deferred.tsx';
import { countOf, wholePercent } from '../../design/numbers.ts';
import { useGraph } from '../api/queries.ts';
import { Panel, Pending } from '../layout/panel.tsx';
import { StateBadge, shownState } from '../layout/state-badge.tsx';
import './workflow.css';

/** Only a workflow's page needs the layout library. */
const Drawing = deferred(async () => (await import('./drawing.tsx')).Drawing, {
  failed: <p className="soft">The drawing could not be loaded. Reload the page to try again.</p>,
});

export function Workflow({ bag }: { bag: BagStatus }): ReactNode {
  const { data: graph, error } = useGraph(bag);
  useEffect(Drawing.preload, []);
  return (
    <Panel title="Workflow" note={graph?.by === 'stage' && 'by stage, since it is large'}>
      {graph ? (
        <>
          <Drawing bag={bag} graph={graph} />
          <CriticalPath bag={bag} path={graph.criticalPath} />
        </>
      ) : (
        <Pending error={error} />
      )}
    </Panel>
  );
}

type PathProps = { bag: BagStatus; path: WorkflowGraph['criticalPath'] };

function CriticalPath({ bag, path: { length, share, tasks } }: PathProps): ReactNode {
  return (
    <>
      <p className="soft">
        The critical path has {countOf(length, 'task')} and {wholePercent(share) || 'under 1'}% of
        the work, which more hosts cannot speed up{tasks.length < length && '. It begins'}:
      </p>
      <ol className="critical-path" aria-label="Critical path">
        {tasks.map(({ index, id, state }) => (
          <li key={index}>
            <Link href={`/bags/${bag.id}/tasks/${index}`}>{id}</Link>{' '}
            <StateBadge state={shownState(state, bag)} />
          </li>
        ))}
      </ol>
    </>
  );
}
