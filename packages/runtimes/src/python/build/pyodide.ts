// The installed Pyodide: the files that hosts need, and what it says of the packages built for it.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { SourceFile } from '../../runtime.ts';

export interface Published {
  name: string;
  file_name: string;
  package_type: string;
  imports: string[];
  depends: string[];
}

export interface Distribution {
  /** Such as 3.14.2. */
  python: string;
  /** The platform tag of its compiled wheels. */
  platform: string;
  /** Where a scientist downloads them. Neither the server nor a host ever does. */
  url: string;
  packages: Published[];
}

function installed(name: string): SourceFile {
  return { name, read: () => readFile(createRequire(import.meta.url).resolve(`pyodide/${name}`)) };
}

export const assets = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
].map(installed);

export async function readDistribution(): Promise<Distribution> {
  const json = async (name: string) => JSON.parse(String(await installed(name).read()));
  const { version } = await json('package.json');
  const { info, packages } = await json('pyodide-lock.json');
  return {
    python: info.python,
    platform: `pyemscripten_${info.abi_version}_${info.arch}`,
    url: `https://cdn.jsdelivr.net/pyodide/v${version}/full/`,
    packages: Object.values(packages),
  };
}
