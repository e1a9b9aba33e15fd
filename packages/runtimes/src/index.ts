export { isCSource } from './c/sources.ts';
export { checkerOfArgs } from './common/build/args.ts';
export { packagesIn } from './packages/names.ts';
export { type PackageSources, packageSourcesOf } from './packages/sources.ts';
export * from './registry.ts';
export * from './runtime.ts';
