// Min-Min (the desktop grid survey): of each task's best completion time, the least goes first.
// The batch is a window of the smallest tasks.
import { minMin as planner } from '../../planners/min-min.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const minMin: Policy = planned({
  name: 'min-min',
  summary: 'Shortest tasks first: for many early results from a bag with a cost column.',
  rank: (cost) => cost,
  planner,
});
