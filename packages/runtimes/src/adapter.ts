import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { webDir } from './paths.ts';

/** Makes a module of a built adapter, which sees `settings` as `TABGRID_SETTINGS`. */
export function withSettings(adapter: string, settings: object): string {
  return `const TABGRID_SETTINGS = JSON.parse(${JSON.stringify(JSON.stringify(settings))});
${adapter}
export const { proveRuntime, prepareWorker, runOnText, tidyWorker } = TABGRID_ADAPTER;
export default TABGRID_ADAPTER.default;
`;
}

/**
 * The module built from an adapter's entry. The entry of `NAME` is NAME/adapter/main.ts, and that
 * of `NAME-KIND` is NAME/adapter/main-KIND.ts.
 */
export async function adapterCode(name: string, settings: object): Promise<string> {
  return withSettings(await readFile(join(webDir, 'runtimes', `${name}.js`), 'utf8'), settings);
}
