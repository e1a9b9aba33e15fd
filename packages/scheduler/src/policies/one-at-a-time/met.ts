// Minimum Execution Time (the desktop grid survey): each task in input order goes to the fastest
// core, however busy. One host is fastest at every task here, and would be given the whole bag, so
// a core with more than about four mean tasks queued is passed over.
import { minIndex } from 'd3-array';
import { inOrder } from '../../planners/schedule.ts';
import type { Policy } from '../../policy.ts';
import { patienceMs } from '../outlook.ts';
import { planned } from '../planned.ts';

export const met: Policy = planned({
  name: 'met',
  summary:
    'Queues tasks for the fastest hosts and lets the rest idle: for the least computing time.',
  choosy: true,
  planner(problem, _hosts, at) {
    const limitMs = patienceMs(at);
    return inOrder(problem, (task, schedule) => {
      const fastest = minIndex(schedule.times(task), (time, core) =>
        Number.isFinite(time) && (schedule.free[core] ?? 0) <= limitMs ? time : undefined,
      );
      return fastest < 0 ? schedule.soonest(task) : fastest;
    });
  },
});
