import type { AttemptState, BagState, BagStatus, TaskState } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import type { Tone } from '../../design/tone.ts';

type State = BagState | TaskState | AttemptState | 'queued';

const looks: Record<State, [label: string, tone: Tone]> = {
  blocked: ['Blocked', 'quiet'],
  waiting: ['Waiting', 'quiet'],
  queued: ['Queued', 'quiet'],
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

export function BagBadge({ bag }: { bag: BagStatus }): ReactNode {
  if (bag.hit !== undefined && bag.finishedAt) return <Badge tone="good">Found</Badge>;
  return <StateBadge state={bag.state} />;
}
