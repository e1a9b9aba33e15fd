import type { Report, SizedFile } from '@tabgrid/core';
import type { SavedFile } from '../../sandbox/messages.ts';
import { hashOf } from '../storage/download.ts';

/** The bytes of a report's files, by hash. */
export type Contents = Map<string, Blob>;

/** A result that cannot be reported until the server has its files. */
export interface Delivery {
  report: Report & { outcome: 'result' };
  contents: Contents;
}

export async function sealFiles(
  saved: readonly SavedFile[],
): Promise<{ files: SizedFile[]; contents: Contents }> {
  const files: SizedFile[] = [];
  const contents: Contents = new Map();
  for (const { name, bytes } of saved) {
    const blob = new Blob([bytes]);
    const hash = await hashOf(blob);
    files.push({ name, hash, sizeBytes: blob.size });
    contents.set(hash, blob);
  }
  return { files, contents };
}
