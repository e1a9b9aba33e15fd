// PRI-CR (the desktop grid survey): idle hosts get tasks in order of clock rate. A browser does not
// tell its clock rate, so the benchmark stands in.
import type { Policy } from '../../policy.ts';
import { planByMerit } from '../priority.ts';

export const priCr = {
  name: 'pri-cr',
  summary: 'The idle host with the best benchmark first: for more hosts than tasks.',
  plan: (offers, _asking, at) => planByMerit(offers, at, (host) => host.benchmark),
} satisfies Policy;
