import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { tryLock } from 'fs-native-extensions';

/**
 * Two PGlites on one folder lose rows silently. The kernel holds this lock, so it ends with the
 * process however that dies. Returns the way to release it.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const file = await open(join(folder, 'lock'), 'a');
  if (tryLock(file.fd)) return () => file.close();
  await file.close();
  throw new Refusal(
    `Another Tabgrid is using ${folder}. Stop it, or choose another folder with --data.`,
    'conflict',
  );
}
