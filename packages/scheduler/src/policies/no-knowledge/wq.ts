// Workqueue: the next task goes to the next free host.
import type { Policy } from '../../policy.ts';

export const wq: Policy = {
  name: 'wq',
  summary:
    'First come, first served, with no copies: for steady hosts whose time must not be wasted.',
};
