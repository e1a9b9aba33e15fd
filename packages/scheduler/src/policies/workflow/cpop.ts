// CPOP (Topcuoglu, Hariri and Wu, 2002). Each plan finds the critical path and its core anew.
import { cpop as planner } from '../../planners/workflow/cpop.ts';
import type { Policy } from '../../policy.ts';
import { graphPlanned, longestPathFirst } from './graph-planned.ts';

export const cpop: Policy = graphPlanned({
  name: 'cpop',
  summary: 'The critical path on one core: for workflows with one long chain.',
  ...longestPathFirst,
  planner,
});
