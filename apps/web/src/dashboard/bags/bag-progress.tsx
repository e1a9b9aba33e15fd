import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Meter } from '../../design/meter.tsx';
import { formatCount, wholePercent } from '../../design/numbers.ts';
import { formatDuration } from '../layout/time.tsx';

/** Whom the bag cannot go on without, if anyone. */
export function waitsFor({ notices }: BagStatus): string | undefined {
  if (notices.some(({ kind }) => kind === 'no-hosts')) return 'a volunteer';
  if (notices.some(({ kind }) => kind === 'no-suitable-host')) return 'a host that suits it';
  if (notices.some(({ kind }) => kind === 'needs-volunteer')) return 'another volunteer';
}

/** A few words on when the bag will end, or how long it took. */
export function outlook(bag: BagStatus): string {
  if (bag.state === 'done' && bag.finishedAt) {
    return `Took ${formatDuration(Date.parse(bag.finishedAt) - Date.parse(bag.createdAt))}`;
  }
  if (bag.state !== 'running') return '';
  if (bag.notices.some(({ kind }) => kind === 'needs-budget')) return 'Held by its budget';
  if (waitsFor(bag)) return `Waiting for ${waitsFor(bag)}`;
  if (bag.etaSeconds === null) return 'Estimating the time left';
  return `About ${formatDuration(Math.max(1, Math.round(bag.etaSeconds)) * 1000)} left`;
}

export function BagMeter({ bag: { name, progress, tasks } }: { bag: BagStatus }): ReactNode {
  // Progress is weighed by cost, so the counts only divide its two sides.
  const bad = (progress * tasks.failed) / (tasks.done + tasks.failed || 1);
  const busy = ((1 - progress) * tasks.running) / (tasks.running + tasks.waiting || 1);
  return <Meter label={name} value={progress} shares={{ good: progress - bad, bad, busy }} />;
}

export function BagProgress({ bag }: { bag: BagStatus }): ReactNode {
  const counts = [
    ['Done', bag.tasks.done, 'good'],
    ['Running', bag.tasks.running, 'busy'],
    [bag.state === 'cancelled' ? 'Not run' : 'Waiting', bag.tasks.waiting, 'quiet'],
    ['Failed', bag.tasks.failed, 'bad'],
    ['Hosts present', bag.hosts, undefined],
  ] as const;

  return (
    <section className="card stack bag-progress" aria-label="Progress">
      <p className="spread">
        <strong>{wholePercent(bag.progress)}%</strong>
        <span>{outlook(bag)}</span>
      </p>
      <BagMeter bag={bag} />
      <dl className="counts">
        {counts.map(([label, count, tone]) => (
          <div key={label}>
            <dt className="soft" data-tone={tone}>
              {label}
            </dt>
            <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
