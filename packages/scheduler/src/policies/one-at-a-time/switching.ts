// The Switching Algorithm (the desktop grid survey): MCT until min r / max r passes 0.9, then MET
// until it falls below 0.6. The marks are ours, r is counted from now, and each plan starts in MCT.
import { switching as planner } from '../../planners/switching.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const switching: Policy = planned({
  name: 'switching',
  summary: 'As mct, but favours the fastest host while loads are even: for a few steady hosts.',
  planner,
});
