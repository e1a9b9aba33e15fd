import { showInLines } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useBag, useTaskStory } from '../api/queries.ts';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { StateBadge, shownState } from '../layout/state-badge.tsx';
import { Attempts } from './attempts.tsx';
import { Failure } from './failure.tsx';
import { ResultFiles } from './result-files.tsx';
import { RetryButton } from './retry-button.tsx';
import { Segments } from './segments.tsx';

export function TaskPage({ bagId, index }: { bagId: number; index: number }): ReactNode {
  const story = useTaskStory(bagId, index);
  const { data: bag } = useBag(bagId);
  const isQueued =
    story.data?.state === 'running' &&
    story.data.attempts.every(({ state, queued }) => state !== 'leased' || queued);
  return (
    <>
      <PageHeading
        title={`Task ${index}`}
        badge={
          story.data &&
          bag && <StateBadge state={isQueued ? 'queued' : shownState(story.data.state, bag)} />
        }
        above={
          <>
            <Link href="/">Bags</Link> / <Link href={`/bags/${bagId}`}>Bag {bagId}</Link>
          </>
        }
      >
        {story.data?.state === 'failed' && bag && (
          <RetryButton bag={bag} choice={{ index }}>
            Retry this task
          </RetryButton>
        )}
      </PageHeading>
      <Loaded query={story}>
        {(task) => (
          <>
            <div className="card halves">
              <Value title="Input" value={task.input} />
              {task.output !== undefined && (
                <Value
                  title={task.doubtful ? 'Doubtful output, being run again' : 'Output'}
                  value={task.output}
                />
              )}
              {task.files && (
                <section className="stack">
                  <h2>Result files</h2>
                  <ResultFiles bagId={bagId} files={task.files} />
                </section>
              )}
              {task.error && (
                <section className="stack">
                  <h2>Error</h2>
                  <Failure error={task.error} open task={{ bagId, index }} />
                </section>
              )}
            </div>
            <Segments attempts={task.attempts} />
            <Attempts bagId={bagId} story={task} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Value({ title, value }: { title: string; value: unknown }): ReactNode {
  return (
    <section className="stack">
      <h2>{title}</h2>
      <pre>{showInLines(value)}</pre>
    </section>
  );
}
