// The installed Pyodide: the files that hosts need, and what it says of the packages built for it.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { stdlibPath } from '../../paths.ts';
import type { SourceFile } from '../../runtime.ts';
import { projectOf } from './requirements.ts';

export interface Published {
  name: string;
  version: string;
  file_name: string;
  sha256: string;
  package_type: string;
  imports: string[];
  depends: string[];
}

export interface Distribution {
  /** Such as 3.14.2. */
  python: string;
  /** The platform tag of its compiled wheels. */
  platform: string;
  /** By project. */
  packages: Map<string, Published>;
}

function installed(name: string): SourceFile {
  return { name, read: () => readFile(createRequire(import.meta.url).resolve(`pyodide/${name}`)) };
}

export const assets: SourceFile[] = [
  ...['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json'].map(installed),
  { name: 'python_stdlib.zip', read: () => readFile(stdlibPath) },
];

export async function readDistribution(): Promise<Distribution> {
  const { info, packages } = JSON.parse(String(await installed('pyodide-lock.json').read()));
  return {
    python: info.python,
    platform: `pyemscripten_${info.abi_version}_${info.arch}`,
    packages: new Map(
      Object.values<Published>(packages).map((each) => [projectOf(each.name), each]),
    ),
  };
}
