// Files that the database lists and the storage lacks, as after a slip of the hand or a disk's fault.
import { Refusal, type StoredFile } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import pMap from 'p-map';
import type { Storage } from '../../platform/files/storage.ts';
import type { Backend } from '../backend.ts';
import { files } from '../schema/schema.ts';
import { markLost } from './catalogue.ts';

const PROBES_AT_ONCE = 32;
const PROBES_PER_ROUND = 100;

export class LostFile extends Refusal {
  constructor(hash: string) {
    super(
      `The server has lost the file ${hash}. Submit it again, or copy it from a backup.`,
      'not-found',
    );
  }
}

export function unlessLost<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => {
    if (error instanceof LostFile) return undefined;
    throw error;
  });
}

/** The hashes of those that the storage lacks, or has at another size. */
export async function absentOf(storage: Storage, listed: readonly StoredFile[]): Promise<string[]> {
  const sizes = await pMap(listed, ({ hash }) => storage.sizeOf(hash), {
    concurrency: PROBES_AT_ONCE,
  });
  return listed.filter(({ sizeBytes }, at) => sizes[at] !== sizeBytes).map(({ hash }) => hash);
}

/** Notices files that were put back by hand, or whose disk has been mounted again. */
export async function findLostFiles({ db, files: { storage } }: Backend): Promise<void> {
  const lost = await db
    .select({ hash: files.hash, sizeBytes: files.sizeBytes })
    .from(files)
    .where(sql`${files.lost}`)
    .orderBy(sql`random()`)
    .limit(PROBES_PER_ROUND);
  const absent = new Set(await absentOf(storage, lost));
  const found = lost.map(({ hash }) => hash).filter((hash) => !absent.has(hash));
  await markLost(db, found, false);
}
