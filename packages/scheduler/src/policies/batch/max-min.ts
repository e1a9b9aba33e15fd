// Max-Min (the desktop grid survey): of each task's best completion time, the greatest goes first.
// The batch is a window of the largest tasks.
import { maxMin as planner } from '../../planners/max-min.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const maxMin: Policy = planned({
  name: 'max-min',
  summary: 'Longest tasks first: for steady hosts and a few long tasks among many short ones.',
  rank: (cost) => -cost,
  planner,
});
