export * from './json.ts';
export * from './limits.ts';
export * from './protocol/common.ts';
export * from './protocol/host.ts';
export * from './protocol/scientist.ts';
export * from './refusal.ts';
export * from './sandbox-policy.ts';
