// When a bag will end and what it waits for, in words.
import type { BagStatus } from '@tabgrid/core';
import { formatCount } from '../../design/numbers.ts';
import { formatDuration } from '../layout/time.tsx';

/** Whom the bag cannot go on without, if anyone. */
export function waitsFor({ notices }: BagStatus): string | undefined {
  if (notices.some(({ kind }) => kind === 'no-hosts')) return 'a volunteer';
  if (notices.some(({ kind }) => kind === 'no-suitable-host')) return 'a host that suits it';
  if (notices.some(({ kind }) => kind === 'needs-volunteer')) return 'another volunteer';
}

function waitsAfterErrors({ notices }: BagStatus): boolean {
  return notices.some(({ kind }) => kind === 'erring');
}

export function isHeld(bag: BagStatus): boolean {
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
  if (bag.notices.some(({ kind }) => kind === 'budget-short')) return 'Its budget will run out';
  if (waitsAfterErrors(bag) && bag.tasks.running === 0) return 'Waiting for another host';
  if (bag.etaSeconds === null) return 'Estimating the time left';
  return `About ${roughly(bag.etaSeconds)} left`;
}

export function roughly(seconds: number): string {
  const roundTo = seconds < 60 ? 1 : seconds < 600 ? 10 : 60;
  return formatDuration(1000 * Math.max(1, roundTo * Math.round(seconds / roundTo)));
}

/** Why tasks are waiting, where no notice says so. */
export function waitingNote(bag: BagStatus): string | undefined {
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
