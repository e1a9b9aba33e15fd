// Sufferage (the desktop grid survey), in passes: each core goes to the task that would lose most
// without it. The batch is a window of the largest tasks, which have the most to lose.
import { sufferage as planner } from '../../planners/sufferage.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const sufferage: Policy = planned({
  name: 'sufferage',
  summary: 'Gives each host to the task that needs it most: for steady hosts of very mixed speeds.',
  rank: (cost) => -cost,
  planner,
});
