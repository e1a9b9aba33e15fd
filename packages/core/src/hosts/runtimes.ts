// The runtimes, as hosts and the server name them to each other.
import { assetName } from '../assets.ts';

export const RUNTIMES = ['javascript', 'python', 'wasi', 'r'] as const;
export type RuntimeId = (typeof RUNTIMES)[number];

export const RUNTIME_NAMES: Record<RuntimeId, string> = {
  javascript: 'JavaScript',
  python: 'Python',
  wasi: 'WASI',
  r: 'R',
};

const BY_ASSET = new Map<string, RuntimeId>([
  [assetName('pyodide.mjs'), 'python'],
  [assetName('program.wasm'), 'wasi'],
  [assetName('R.js'), 'r'],
]);

/** The runtime that built an app, told by an asset that only its apps have. */
export function runtimeIdOf(files: readonly { name?: string }[]): RuntimeId {
  for (const { name = '' } of files) {
    const runtime = BY_ASSET.get(name);
    if (runtime) return runtime;
  }
  return 'javascript';
}

/** Its interpreter is large, and takes seconds to start. */
export function isInterpreted(runtime: RuntimeId): boolean {
  return runtime === 'python' || runtime === 'r';
}
