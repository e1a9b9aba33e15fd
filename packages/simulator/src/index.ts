export type { Span } from './meter.ts';
export * from './peers/federation.ts';
export * from './peers/simulate-peers.ts';
export type { Figures } from './run.ts';
export * from './scenario.ts';
export * from './simulate.ts';
export { streamsOf } from './streams.ts';
export { withWorkflow } from './workflow.ts';
