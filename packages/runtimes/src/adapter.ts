import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { webDir } from './paths.ts';

/** The module built from NAME/adapter/main.ts, which sees `settings` as `SETTINGS`. */
export async function adapterCode(name: string, settings: object): Promise<string> {
  const code = await readFile(join(webDir, 'runtimes', `${name}.js`), 'utf8');
  return `const SETTINGS = JSON.parse(${JSON.stringify(JSON.stringify(settings))});\n${code}`;
}
