// A data folder is marked from the start of a restore to its end. No server starts in a marked
// folder, so another run of the restore may replace all that is in it.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { flushToDisk } from '../../platform/files/flush.ts';

export const UNFINISHED = 'unfinished-restore';

export function isUnfinished(dataDir: string): boolean {
  return existsSync(join(dataDir, UNFINISHED));
}

/** Returns an id that every run of this restore shares. */
export async function markUnfinished(dataDir: string): Promise<string> {
  const path = join(dataDir, UNFINISHED);
  const earlier = isUnfinished(dataDir) && (await readFile(path, 'utf8'));
  if (earlier) return earlier;
  const id = randomUUID();
  await writeFile(path, id, { flush: true });
  await flushToDisk(dataDir);
  return id;
}

export function refuseUnfinishedRestore(dataDir: string): void {
  if (!isUnfinished(dataDir)) return;
  throw new Refusal(
    `A restore into ${dataDir} has not finished. If it has stopped, run the same \`tabgrid restore\` again.`,
    'conflict',
  );
}
