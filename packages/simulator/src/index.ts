export * from './peers/federation.ts';
export * from './peers/simulate-peers.ts';
export type { Figures } from './run.ts';
export * from './scenario.ts';
export * from './simulate.ts';
export { streamsOf } from './streams.ts';
export { type Outcome, type Span, USED, WASTED } from './trace.ts';
export { withWorkflow } from './workflow.ts';
