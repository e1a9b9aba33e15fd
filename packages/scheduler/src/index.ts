export * from './deadlines/service-class.ts';
export * from './deadlines/timetable.ts';
export * from './dispatch/assign.ts';
export { timetableWindows } from './dispatch/booked.ts';
export { CROWD_SIZE, crowdOf } from './dispatch/crowd.ts';
export { DUTY_WINDOW, dutiesAmong, dutyWindows } from './dispatch/duties.ts';
export { hasRoom } from './dispatch/load.ts';
export * from './dispatch/review.ts';
export type { Window } from './dispatch/window.ts';
export * from './peers/favours.ts';
export * from './peers/offers.ts';
export type * from './planners/problem.ts';
export { priceMachines } from './planners/refine/prices.ts';
export * from './planners/refine/refine.ts';
export * from './planners/registry.ts';
export * from './planners/workflow/plan-workflow.ts';
export * from './planners/workflow/registry.ts';
export * from './planners/workflow/wfformat.ts';
export * from './policies/registry.ts';
export * from './policy.ts';
export type { RuleChoice } from './prediction/predictor.ts';
export * from './prediction/replay.ts';
export {
  type Contender,
  type Means,
  meanTaskMs,
  tasksLeft,
} from './prognosis/demand.ts';
export * from './prognosis/prognosis.ts';
