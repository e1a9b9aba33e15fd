// The Real-Time Scheduling Advisor (the desktop grid survey): a task goes to a host that is confidently
// expected to meet its deadline. The details are ours. In a bag with no deadline a task is allowed
// twice its time on the median host. There is no series of loads, so the interval's upper end is
// e(1 + 1/√(results + 1)). Of the cores whose upper end meets the deadline, the first free is chosen;
// if there is none, the one whose upper end is least.
import { speedOf, workMs } from '@tabgrid/core';
import { minIndex } from 'd3-array';
import { inOrder } from '../../planners/schedule.ts';
import type { Policy } from '../../policy.ts';
import { allowedMsPerCost, timeLeftMs } from '../outlook.ts';
import { planned } from '../planned.ts';

export const rtsa: Policy = planned({
  name: 'rtsa',
  summary:
    'Each task to a host that is sure to end it promptly: for predictable times on known hosts.',
  planner(problem, hosts, at) {
    const stretch = hosts.map((host) => 1 + 1 / Math.sqrt(host.results + 1));
    const leftMs = timeLeftMs(at);
    // With no deadline, the time allowed on each core, as a multiple of the task's time there.
    const allowedMs = allowedMsPerCost(at);
    const allowed = hosts.map((host) => allowedMs / workMs(at.bag, 1, speedOf(host)));

    return inOrder(problem, (task, schedule) => {
      const times = schedule.times(task);
      const latest = times.map(
        (time, core) => (schedule.free[core] ?? 0) + time * (stretch[core] ?? 1),
      );
      const sure = minIndex(times, (time, core) =>
        Number.isFinite(time) && (latest[core] ?? 0) <= (leftMs ?? time * (allowed[core] ?? 1))
          ? schedule.free[core]
          : undefined,
      );
      return sure < 0 ? minIndex(latest) : sure;
    });
  },
});
