// A task's work by its steps: a row for each host, and in it what the host ran, checked and lost.
import type { TaskStory } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../design/numbers.ts';
import './tasks.css';

type Told = TaskStory['attempts'][number];

const KINDS = { ran: 'Ran', checked: 'Checked', undone: 'Rolled back' };

interface Stretch {
  kind: keyof typeof KINDS;
  from: number;
  to: number;
}

export function stretchesOf({ segments }: Told): Stretch[] {
  if (!segments) return [];
  const { from, checkedTo, to } = segments;
  const undoneFrom = Math.max(from, segments.undoneFrom ?? to);
  const stretches: Stretch[] = [
    { kind: 'checked', from, to: Math.min(checkedTo, undoneFrom) },
    { kind: 'ran', from: checkedTo, to: undoneFrom },
    { kind: 'undone', from: undoneFrom, to },
  ];
  return stretches.filter((stretch) => stretch.to > stretch.from);
}

export function describeStretch({ kind, from, to }: Stretch): string {
  return `${KINDS[kind]} steps ${formatCount(from)} to ${formatCount(to)}.`;
}

export function Segments({ attempts }: Pick<TaskStory, 'attempts'>): ReactNode {
  const hosts = new Map<number, { name: string; stretches: Stretch[] }>();
  for (const attempt of attempts) {
    const { hostId, trusted, verdict } = attempt;
    const stretches = [...(hosts.get(hostId)?.stretches ?? []), ...stretchesOf(attempt)];
    const note = verdict === 'wrong' ? ', caught' : trusted ? ', trusted' : '';
    const name = (!note && hosts.get(hostId)?.name) || `Host ${hostId}${note}`;
    if (stretches.length > 0) hosts.set(hostId, { name, stretches });
  }
  if (hosts.size === 0) return null;
  const last = Math.max(...attempts.map(({ segments }) => segments?.to ?? 0));
  const share = (steps: number): string => `${(100 * steps) / last}%`;
  return (
    <section className="card stack" aria-label="Segments">
      <div className="spread">
        <h2>Segments</h2>
        <p className="row soft">
          {Object.entries(KINDS).map(([kind, label]) => (
            <span key={kind} className="segment-key">
              <span className={`segment ${kind}`} /> {label}
            </span>
          ))}
        </p>
      </div>
      <dl className="segments">
        {[...hosts].map(([hostId, { name, stretches }]) => (
          <div key={hostId}>
            <dt>{name}</dt>
            <dd>
              {stretches.map((stretch, at) => (
                <span
                  // biome-ignore lint/suspicious/noArrayIndexKey: a host may cover the same steps twice
                  key={at}
                  role="img"
                  className={`segment ${stretch.kind}`}
                  aria-label={describeStretch(stretch)}
                  title={describeStretch(stretch)}
                  style={{ left: share(stretch.from), width: share(stretch.to - stretch.from) }}
                />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p className="soft">From step 0 to step {formatCount(last)}, the last that was reported.</p>
    </section>
  );
}
