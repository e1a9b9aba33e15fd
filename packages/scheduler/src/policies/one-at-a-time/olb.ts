// Opportunistic Load Balancing (the desktop grid survey): each task in input order is reserved for
// the core that is expected to be free first, whatever its speed.
import { olb as planner } from '../../planners/olb.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const olb: Policy = planned({
  name: 'olb',
  summary: 'Queues each task for the host that is free first: for a baseline that ignores speeds.',
  planner,
});
