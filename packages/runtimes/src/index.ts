export * from './registry.ts';
export * from './runtime.ts';
export { checkerOfArgs } from './wasi/build/args.ts';
