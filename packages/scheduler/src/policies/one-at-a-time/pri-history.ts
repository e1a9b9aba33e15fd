// PRI-HISTORY (the desktop grid survey): idle hosts get tasks in order of their past performance.
// The measure is ours: measured speed times the share of attempts that gave a result, where a host
// starts with one result and one failure, so a proven host goes before a stranger.
import { type Host, speedOf } from '@tabgrid/core';
import type { Policy } from '../../policy.ts';
import { planByMerit } from '../priority.ts';

function recordOf(host: Host): number {
  return (speedOf(host) * (host.results + 1)) / (host.results + host.failures + 2);
}

export const priHistory: Policy = {
  name: 'pri-history',
  summary:
    'The idle host with the best record first: for regular volunteers who outnumber the tasks.',
  plan: (offers, _asking, at) => planByMerit(offers, at, recordOf),
};
