import { constants, createReadStream } from 'node:fs';
import { access, readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '@tabgrid/core';
import type { SourceFile } from '@tabgrid/runtimes';
import type { Upload } from '../connection/client.ts';

export interface LocalFile extends Upload, SourceFile {
  path: string;
}

export async function localFile(path: string, role: string): Promise<LocalFile> {
  await access(path, constants.R_OK).catch(({ code }) => {
    throw new Refusal(
      `${role} ${path} ${code === 'ENOENT' ? 'does not exist' : 'cannot be read'}.`,
    );
  });
  const stats = await stat(path);
  if (!stats.isFile()) {
    throw new Refusal(`${role} ${path} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
  }
  return {
    path,
    name: basename(path),
    sizeBytes: stats.size,
    open: () => createReadStream(path),
    read: () => readFile(path),
  };
}
