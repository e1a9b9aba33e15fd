// Dynamic Critical Path (Kwok and Ahmad, 1996), on a window of the workflow.
import { dcp as planner } from '../../planners/workflow/dcp.ts';
import type { Policy } from '../../policy.ts';
import { graphPlanned, longestPathFirst } from './graph-planned.ts';

export const dcp: Policy = graphPlanned({
  name: 'dcp',
  summary: 'Follows the critical path as the plan changes it: for deep, narrow workflows.',
  ...longestPathFirst,
  planner,
});
