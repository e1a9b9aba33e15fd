// Sort-Median on a window of the largest tasks. The paper plans the whole bag once, for hosts that
// never change; here the window is planned again whenever a host runs out.
import { sortMedian as planner } from '../planners/sort-median.ts';
import type { Policy } from '../policy.ts';
import { hasReservation, planOnCores } from './planning.ts';

export const sortMedian: Policy = {
  name: 'sort-median',
  summary: 'Plans the hardest tasks first: for steady hosts and a bag with a cost column.',
  rank: (cost) => -cost,
  plannedOnly: true,
  plan: (offers, asking, at) =>
    asking.every((host) => hasReservation(offers, host))
      ? undefined
      : planOnCores(planner, offers, at),
};
