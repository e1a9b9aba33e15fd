import { join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { tryLockFile } from './file-lock.ts';

/** Two PGlites on one folder lose rows silently. Returns the way to release the folder. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const release = await tryLockFile(join(folder, 'lock'));
  if (release) return release;
  throw new Refusal(
    `Another Tabgrid is using ${folder}. Stop it, or choose another folder with --data.`,
    'conflict',
  );
}
