// RASA (named in the Sort-Median paper): Min-Min and Max-Min in turn. Each plan starts with Min-Min,
// and the batch is a window in input order, so that it holds tasks of all sizes.
import { rasa as planner } from '../../planners/rasa.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';

export const rasa: Policy = planned({
  name: 'rasa',
  summary: 'Shortest and longest tasks in turn: for early results without a long tail.',
  planner,
});
