// Minimum Completion Time (the desktop grid survey): each task in input order goes to the core that
// would end it first, even if that means waiting while a slower one idles.
import { mct as planner } from '../../planners/mct.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const mct: Policy = planned({
  name: 'mct',
  summary: 'Each task in turn to the host that ends it first: for steady hosts of mixed speeds.',
  planner,
});
