// Workqueue with Replication: once no task waits, idle hosts copy the running ones in turn.
import { leasedAttempts } from '@tabgrid/core';
import { sort } from 'd3-array';
import type { Policy } from '../policy.ts';

export const wqr: Policy = {
  name: 'wqr',
  summary: 'As wq, then idle hosts copy running tasks: for when nothing is known of task sizes.',
  copies: (running) => sort(running, (task) => leasedAttempts(task).length),
};
