import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from dist/ when built and from its source folder under test. */
function findPackage(from: string): string {
  if (existsSync(join(from, 'bin', 'tabgrid.js'))) return from;
  if (dirname(from) === from) throw new Error('Tabgrid cannot find its own files.');
  return findPackage(dirname(from));
}

export const packageDir = findPackage(dirname(fileURLToPath(import.meta.url)));
export const distDir = join(packageDir, 'dist');
export const webDir = join(distDir, 'web');
export const stdlibPath = join(distDir, 'python_stdlib.zip');
