// What a build links is a shell script with the module after it, so that the build can run it.
// `./configure` and CMake do that to learn about the system, and some projects to make their sources.
import { join } from 'node:path';
import { quote } from 'shlex';
import { distDir } from '../../paths.ts';

/** The driver adds each program's path to the file that this variable names. */
export const LINKED_LIST = 'TABGRID_LINKED';

const MAGIC = Buffer.from('\0asm');

export function runnable(module: Uint8Array): Uint8Array {
  const command = [process.execPath, '--no-warnings', join(distDir, 'run-built.js')]
    .map(quote)
    .join(' ');
  return Buffer.concat([Buffer.from(`#!/bin/sh\nexec ${command} "$0" "$@"\n`), module]);
}

export function moduleIn(file: Buffer): Uint8Array {
  return file.subarray(file.indexOf(MAGIC));
}
