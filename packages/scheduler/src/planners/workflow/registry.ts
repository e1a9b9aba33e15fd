import { cpop } from './cpop.ts';
import { dcp } from './dcp.ts';
import { expeditious } from './expeditious.ts';
import type { GraphPlanner } from './graph.ts';
import { heft } from './heft.ts';
import { sheft } from './sheft.ts';

export const workflowPlanners: ReadonlyMap<string, GraphPlanner> = new Map([
  ['heft', heft],
  ['cpop', cpop],
  ['sheft', sheft],
  ['dcp', dcp],
  ['expeditious', expeditious],
]);
