// Workqueue with Replication: once no task waits, idle hosts copy the running ones in turn.
import { sort } from 'd3-array';
import type { Policy } from '../policy.ts';

export const wqr: Policy = {
  name: 'wqr',
  summary: 'As wq, then idle hosts copy running tasks: for when nothing is known of task sizes.',
  copies: (races) => sort(races, (race) => race.attempts.length),
};
