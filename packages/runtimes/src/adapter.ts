import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { webDir } from './paths.ts';

/**
 * The module built from an adapter's entry, which sees `settings` as `TABGRID_SETTINGS`. The entry
 * of `NAME` is NAME/adapter/main.ts, and that of `NAME-KIND` is NAME/adapter/main-KIND.ts.
 */
export async function adapterCode(name: string, settings: object): Promise<string> {
  const code = await readFile(join(webDir, 'runtimes', `${name}.js`), 'utf8');
  return `const TABGRID_SETTINGS = JSON.parse(${JSON.stringify(JSON.stringify(settings))});
${code}
export const { prepareWorker, tidyWorker } = TABGRID_ADAPTER;
export default TABGRID_ADAPTER.default;
`;
}
