import type { AttemptState, BagState, BagStatus, TaskState } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import type { Tone } from '../../design/tone.ts';

type State = BagState | TaskState | AttemptState | 'queued' | 'not run';

const looks: Record<State, [label: string, tone: Tone]> = {
  blocked: ['Blocked', 'quiet'],
  waiting: ['Waiting', 'quiet'],
  queued: ['Queued', 'quiet'],
  'not run': ['Not run', 'quiet'],
  running: ['Running', 'busy'],
  paused: ['Paused', 'quiet'],
  done: ['Done', 'good'],
  failed: ['Failed', 'bad'],
  cancelled: ['Cancelled', 'quiet'],
  leased: ['Running', 'busy'],
  finished: ['Finished', 'good'],
  checked: ['Checked', 'good'],
  error: ['Failed', 'bad'],
  lost: ['Host left', 'quiet'],
  released: ['Given back', 'quiet'],
};

export function StateBadge({ state }: { state: State }): ReactNode {
  const [label, tone] = looks[state];
  return <Badge tone={tone}>{label}</Badge>;
}

/** The unfinished tasks of a cancelled bag wait for nothing. */
export function shownState<Given extends State>(
  state: Given,
  bag: Pick<BagStatus, 'state'> | undefined,
): Given | 'not run' {
  const isLeft = bag?.state === 'cancelled' && (state === 'waiting' || state === 'blocked');
  return isLeft ? 'not run' : state;
}

export function BagBadge({
  bag: { state, hit, finishedAt, tasks },
}: {
  bag: BagStatus;
}): ReactNode {
  if (hit !== undefined && finishedAt) return <Badge tone="good">Found</Badge>;
  if (state !== 'done' || tasks.failed === 0) return <StateBadge state={state} />;
  return <Badge tone="bad">{tasks.done === 0 ? 'Failed' : 'Ended with failures'}</Badge>;
}
