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

function isHeld(bag: BagStatus): boolean {
  return waitsFor(bag) !== undefined || bag.notices.some(({ kind }) => kind === 'needs-budget');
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
  return `About ${roughly(bag.etaSeconds)} left`;
}

function roughly(seconds: number): string {
  const step = seconds < 60 ? 1 : seconds < 600 ? 10 : 60;
  return formatDuration(1000 * Math.max(1, step * Math.round(seconds / step)));
}

/** Why tasks are waiting, where no notice says so. */
function waitingNote(bag: BagStatus): string | undefined {
  const { state, tasks, queued, workflow } = bag;
  if (state === 'paused') return 'Paused: no task starts until you resume the bag.';
  if (state !== 'running' || tasks.waiting === 0 || isHeld(bag)) return undefined;
  const blocked = workflow?.blocked ?? 0;
  const reasons = [
    [queued, 'in a host’s queue'],
    [blocked, 'for an earlier task'],
    [tasks.waiting - queued - blocked, 'for a free core on a host that may run them'],
  ] as const;
  const counts = reasons.filter(([count]) => count > 0);
  return `Waiting: ${counts.map(([count, why]) => `${formatCount(count)} ${why}`).join(', ')}.`;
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
  const range = bag.state === 'running' && !isHeld(bag) && bag.etaRange;
  const note = waitingNote(bag);

  return (
    <section className="card stack bag-progress" aria-label="Progress">
      <p className="spread">
        <strong>{wholePercent(bag.progress)}%</strong>
        <span className="outlook">
          <span>{outlook(bag)}</span>
          {range && (
            <span className="soft">
              {roughly(range.lowSeconds)} to {roughly(range.highSeconds)}, if the hosts stay
            </span>
          )}
        </span>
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
      {note && <p className="soft">{note}</p>}
    </section>
  );
}
