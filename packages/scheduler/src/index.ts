export * from './dispatch/dispatch.ts';
export { hasRoom, idleCores } from './dispatch/load.ts';
export * from './policies/registry.ts';
export * from './policy.ts';
