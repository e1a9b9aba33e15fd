import type { BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Meter } from '../../design/meter.tsx';
import { countOf, formatCount, wholePercent } from '../../design/numbers.ts';
import { type Count, Counts } from '../layout/counts.tsx';
import { formatDuration } from '../layout/time.tsx';
import { isHeld, outlook, roughly, waitingNote } from './outlook.ts';

export function BagMeter({ bag: { name, progress, tasks } }: { bag: BagStatus }): ReactNode {
  // Progress is weighed by cost, so the counts only divide its two sides.
  const bad = (progress * tasks.failed) / (tasks.done + tasks.failed || 1);
  const busy = ((1 - progress) * tasks.running) / (tasks.running + tasks.waiting || 1);
  return <Meter label={name} value={progress} shares={{ good: progress - bad, bad, busy }} />;
}

/** Failed tasks count as progress, so a percentage alone would pass them off as results. */
function headline({ state, progress, tasks: { done, failed, total } }: BagStatus): string {
  if (state !== 'done' || failed === 0) return `${wholePercent(progress)}%`;
  return `${formatCount(done)} of ${countOf(total, 'task')} done`;
}

export function BagProgress({ bag }: { bag: BagStatus }): ReactNode {
  const counts: Count[] = [
    ['Done', formatCount(bag.tasks.done), 'good'],
    ['Running', formatCount(bag.tasks.running), 'busy'],
    [bag.state === 'cancelled' ? 'Not run' : 'Waiting', formatCount(bag.tasks.waiting), 'quiet'],
    ['Failed', formatCount(bag.tasks.failed), 'bad'],
    ['Hosts present', formatCount(bag.hosts)],
  ];
  const range = bag.state === 'running' && !isHeld(bag) && bag.etaRange;
  const note = waitingNote(bag);

  return (
    <section className="card stack bag-progress" aria-label="Progress">
      <p className="spread">
        <strong>{headline(bag)}</strong>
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
      <Counts counts={counts} />
      {note && <p className="soft">{note}</p>}
      {bag.refereeSeconds > 0 && (
        <p className="soft">
          The referee ran for {formatDuration(1000 * bag.refereeSeconds)}, of{' '}
          {formatDuration(1000 * bag.computeSeconds)} on all cores.
        </p>
      )}
    </section>
  );
}
