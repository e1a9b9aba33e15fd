import type { ResultFile } from '@tabgrid/core';
import type { SavedFile } from '../../sandbox/messages.ts';
import { hashOf } from '../storage/download.ts';

/** The bytes of a report's files, by hash. */
export type Contents = Map<string, Blob>;

export async function sealFiles(
  saved: readonly SavedFile[],
): Promise<{ files: ResultFile[]; contents: Contents }> {
  const files: ResultFile[] = [];
  const contents: Contents = new Map();
  for (const { name, bytes } of saved) {
    const blob = new Blob([bytes]);
    const hash = await hashOf(blob);
    files.push({ name, hash, sizeBytes: blob.size });
    contents.set(hash, blob);
  }
  return { files, contents };
}
