import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { reasonOf } from '../database/database.ts';
import { lockFolder } from '../database/folder-lock.ts';
import { connect } from '../database/open.ts';
import { type Chunks, Drafts } from '../files/drafts.ts';
import { flushToDisk } from '../files/flush.ts';
import { openStorage } from '../files/storage.ts';
import { load } from './load.ts';
import { checkRestorable, type Manifest } from './manifest.ts';
import { checkArchive } from './read-archive.ts';

export interface Place {
  dataDir: string;
  databaseUrl?: string;
  filesUrl?: string;
}

export interface Restored {
  manifest: Manifest;
  /** Tables of other programs that shared the database. */
  leftOut: string[];
}

/** Where everything is built, inside the data folder, before it is moved into place. */
const DRAFT = 'restoring';
/** What a restore that was killed leaves, and what a new disk comes with. */
const NOT_DATA = [DRAFT, 'lock', 'lost+found'];

async function checkEmpty(dataDir: string): Promise<void> {
  const names = await readdir(dataDir).catch((error) => {
    if (error.code === 'ENOENT') return [];
    throw new Refusal(`Cannot restore into ${dataDir}: ${error.message}.`);
  });
  if (names.every((name) => NOT_DATA.includes(name))) return;
  throw new Refusal(`${dataDir} is not empty. Name a new folder with --data.`, 'conflict');
}

async function build(path: string, manifest: Manifest, place: Place): Promise<string[]> {
  const draft = join(place.dataDir, DRAFT);
  const moveIn = async (name: string): Promise<void> => {
    await rename(join(draft, name), join(place.dataDir, name));
    await flushToDisk(place.dataDir);
  };
  await rm(draft, { recursive: true, force: true });
  await mkdir(join(draft, 'files'), { recursive: true });

  const drafts = new Drafts(draft);
  const storage = openStorage(draft, place.filesUrl);
  await storage.check();
  const keepFile = async (bytes: Chunks): Promise<void> => {
    const file = await drafts.write(bytes);
    await storage.keep(file).finally(() => drafts.drop(file));
  };

  const database = await connect(draft, place.databaseUrl);
  const leftOut = await database.db
    .transaction(async (tx) => {
      const leftOut = await load(tx, keepFile, path, manifest);
      // Before the commit, so that no row ever names a file that is not there.
      await moveIn('files');
      return leftOut;
    })
    .finally(() => database.close());
  if (database.embedded) await moveIn('database');
  return leftOut;
}

/** Restores a backup into an empty place, wholly or not at all. */
export async function restore(path: string, place: Place): Promise<Restored> {
  const { dataDir } = place;
  const remove = (name: string): Promise<void> =>
    rm(join(dataDir, name), { recursive: true, force: true });
  await checkEmpty(dataDir);
  const manifest = await checkArchive(path);
  checkRestorable(manifest);

  const madeFolder = await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  try {
    // A server may have come and gone while the archive was checked.
    await checkEmpty(dataDir);
    const leftOut = await build(path, manifest, place).catch(async (error) => {
      for (const name of ['files', DRAFT, 'lock']) await remove(name);
      if (madeFolder) await remove('.');
      if (error instanceof Refusal) throw error;
      throw new Refusal(`Nothing was restored: ${reasonOf(error)}.`);
    });
    await remove(DRAFT);
    return { manifest, leftOut };
  } finally {
    await unlock();
  }
}
