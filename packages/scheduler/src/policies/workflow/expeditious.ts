// Expeditious Matching (Raj, Daphne and Vasudevan, 2012). It takes tasks as their parents let them go
// and looks no further. Its table of resources is the hosts' speeds, which each result corrects.
import { expeditious as planner } from '../../planners/workflow/expeditious.ts';
import type { Policy } from '../../policy.ts';
import { graphPlanned } from './graph-planned.ts';

export const expeditious: Policy = graphPlanned({
  name: 'expeditious',
  summary: 'Each ready task to a host of middling speed, else the soonest: for wide workflows.',
  planner,
});
