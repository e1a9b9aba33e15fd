import type { TaskStory } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { wholePercent } from '../../design/numbers.ts';
import { StateBadge } from '../layout/state-badge.tsx';
import { formatDuration, Time } from '../layout/time.tsx';
import { Failure } from './failure.tsx';

export function Attempts({ attempts }: Pick<TaskStory, 'attempts'>): ReactNode {
  return (
    <section className="card stack" aria-label="Attempts">
      <h2>Attempts</h2>
      {attempts.length === 0 ? (
        <p className="soft">No host has taken this task.</p>
      ) : (
        <ol className="entries">
          {attempts.map((attempt) => (
            <Attempt key={`${attempt.hostId} ${attempt.leasedAt}`} attempt={attempt} />
          ))}
        </ol>
      )}
    </section>
  );
}

function Attempt({ attempt }: { attempt: TaskStory['attempts'][number] }): ReactNode {
  const { hostId, state, leasedAt, computeMs, progress, error, log } = attempt;
  return (
    <li className="stack">
      <div className="spread">
        <p className="row">
          <strong>Host {hostId}</strong>
          <StateBadge state={state} />
        </p>
        <p className="soft">
          <Time iso={leasedAt} />
          {computeMs > 0 && ` · computed for ${formatDuration(computeMs)}`}
          {progress !== null && state !== 'finished' && ` · reached ${wholePercent(progress)}%`}
        </p>
      </div>
      {error && <Failure error={error} open={false} />}
      {log && (
        <details open>
          <summary className="soft">Log</summary>
          <pre>{log}</pre>
        </details>
      )}
    </li>
  );
}
