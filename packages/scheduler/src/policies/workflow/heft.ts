// HEFT (Topcuoglu, Hariri and Wu, 2002), on a window of the workflow.
import { heft as planner } from '../../planners/workflow/heft.ts';
import type { Policy } from '../../policy.ts';
import { graphPlanned, longestPathFirst } from './graph-planned.ts';

export const heft: Policy = graphPlanned({
  name: 'heft',
  summary: 'Longest path first, each task where it ends soonest: for workflows on steady hosts.',
  ...longestPathFirst,
  planner,
});
