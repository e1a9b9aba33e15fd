// The files that every task of a bag may read.
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { MAX_DATA_FILES, Refusal } from '@tabgrid/core';
import { type LocalFile, localFile } from './local-file.ts';

/** A folder's files are named from the folder's own name on. Hidden ones stay at home, as in a shell's glob. */
async function* filesAt(path: string, name: string): AsyncGenerator<LocalFile> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) {
    yield { ...(await localFile(path, 'The file')), name };
    return;
  }
  for (const each of (await readdir(path)).sort()) {
    if (!each.startsWith('.')) yield* filesAt(join(path, each), name ? `${name}/${each}` : each);
  }
}

export async function dataFiles(paths: readonly string[]): Promise<LocalFile[]> {
  const files = new Map<string, LocalFile>();
  for (const path of paths) {
    const before = files.size;
    for await (const file of filesAt(
      path,
      resolve(path) === resolve() ? '' : basename(resolve(path)),
    )) {
      if (files.has(file.name)) {
        throw new Refusal(
          `Two files are named ${file.name}, and task.file() goes by name: rename one.`,
        );
      }
      if (files.set(file.name, file).size > MAX_DATA_FILES) {
        throw new Refusal(
          `A bag takes at most ${MAX_DATA_FILES} files that all tasks share. Name each task's own with --file-column.`,
        );
      }
    }
    if (files.size === before) throw new Refusal(`The folder ${path} has no files.`);
  }
  return [...files.values()];
}
