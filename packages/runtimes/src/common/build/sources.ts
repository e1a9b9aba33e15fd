import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import type { Program, SourceFile } from '../../runtime.ts';

/** The app, and each file in or below its folder that it leads to. `namesIn` may name some that do not exist. */
export async function gatherFrom(
  path: string,
  namesIn: (name: string, bytes: Uint8Array) => string[],
): Promise<Program> {
  const app = basename(path);
  const found = new Map([[app, await readFile(path)]]);
  for (const [from, source] of found) {
    for (const name of namesIn(from, source)) {
      if (found.has(name)) continue;
      const bytes = await readFile(join(dirname(path), name)).catch((error) => {
        if (!['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code)) throw error;
      });
      if (bytes) found.set(name, bytes);
    }
  }
  const [first, ...modules] = [...found].map(([name, bytes]) => ({
    name,
    read: async () => bytes,
  }));
  return { app: first as SourceFile, modules };
}

/** Each file in base64, by its name. The interpreter itself works out the encodings. */
export async function embedded(
  files: readonly SourceFile[],
  language: string,
): Promise<Record<string, string>> {
  const entries = files.map(async ({ name, read }) => {
    const bytes = Buffer.from(await read());
    if (!bytes.includes(0)) return [name, bytes.toString('base64')];
    throw new Refusal(
      `${name} is UTF-16 or not text, so ${language} cannot read it. Save it as UTF-8.`,
    );
  });
  return Object.fromEntries(await Promise.all(entries));
}
