// Sort-Median (its paper): the task with the greatest median completion time goes to the core that
// ends it first. The batch is a window of the largest tasks.
import { sortMedian as planner } from '../../planners/sort-median.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const sortMedian: Policy = planned({
  name: 'sort-median',
  summary: 'Plans the hardest tasks first: for steady hosts and a bag with a cost column.',
  rank: (cost) => -cost,
  planner,
});
