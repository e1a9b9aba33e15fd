export * from './dispatch/assign.ts';
export { hasRoom } from './dispatch/load.ts';
export * from './dispatch/review.ts';
export * from './policies/registry.ts';
export * from './policy.ts';
export type { Span } from './simulator/meter.ts';
export type { Figures } from './simulator/run.ts';
export * from './simulator/scenario.ts';
export * from './simulator/simulate.ts';
