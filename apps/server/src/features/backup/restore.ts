import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { reasonOf } from '../../platform/database/database.ts';
import { lockFolder } from '../../platform/database/folder-lock.ts';
import { type Chunks, Drafts } from '../../platform/files/drafts.ts';
import { flushToDisk } from '../../platform/files/flush.ts';
import { openStorage } from '../../platform/files/storage.ts';
import { connect } from '../../store/schema/open.ts';
import { checkNoTables, isLoadedBy, load, type Source } from './load.ts';
import { checkRestorable, type Manifest } from './manifest.ts';
import { checkArchive } from './read-archive.ts';
import { isUnfinished, markUnfinished, UNFINISHED } from './unfinished.ts';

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

/** Where the embedded database is built, inside the data folder, before it is moved into place. */
const DRAFT = 'restoring';
/** What a restore leaves before it has marked the folder, and what a new disk comes with. */
const NOT_DATA = [DRAFT, 'lock', 'lost+found'];
/** In a marked folder these are the restore's own, since no server starts there. */
const RESTORED = ['database', 'files', UNFINISHED];

async function checkEmpty(dataDir: string): Promise<void> {
  const names: string[] = await readdir(dataDir).catch((error) => {
    if (error.code === 'ENOENT') return [];
    throw new Refusal(`Cannot restore into ${dataDir}: ${error.message}.`);
  });
  const allowed = names.includes(UNFINISHED) ? [...NOT_DATA, ...RESTORED] : NOT_DATA;
  if (names.every((name) => allowed.includes(name))) return;
  throw new Refusal(`${dataDir} is not empty. Name a new folder with --data.`, 'conflict');
}

async function removeFrom(dataDir: string, ...names: string[]): Promise<void> {
  for (const name of names) await rm(join(dataDir, name), { recursive: true, force: true });
}

/** Every step may be done again. `onLoaded` is called when nothing is left but to commit. */
async function build(
  source: Source,
  { dataDir, databaseUrl, filesUrl }: Place,
  onLoaded: () => void,
): Promise<string[]> {
  const draft = join(dataDir, DRAFT);
  await removeFrom(dataDir, DRAFT, 'database');
  await mkdir(draft);

  const drafts = new Drafts(dataDir);
  const storage = openStorage(dataDir, filesUrl);
  await storage.check();
  const keepFile = async (bytes: Chunks): Promise<void> => {
    const file = await drafts.write(bytes);
    await storage.keep([file]).finally(() => drafts.drop(file));
  };

  const database = await connect(draft, databaseUrl);
  const leftOut = await database.db
    .transaction(async (tx) => {
      // An earlier run may have been killed between its commit and the removal of its mark.
      if (await isLoadedBy(tx, source.mark)) return [];
      await checkNoTables(tx);
      await removeFrom(dataDir, 'files');
      await mkdir(drafts.folder);
      const leftOut = await load(tx, keepFile, source);
      // Before the commit, so that no row ever names a file that is not there.
      await flushToDisk(dataDir);
      onLoaded();
      return leftOut;
    })
    .finally(() => database.close());
  if (database.embedded) await rename(join(draft, 'database'), join(dataDir, 'database'));
  await removeFrom(dataDir, DRAFT);
  await flushToDisk(dataDir);
  return leftOut;
}

/** Restores a backup into an empty place, or into one that an unfinished restore has left. */
export async function restore(path: string, place: Place): Promise<Restored> {
  const { dataDir } = place;
  await checkEmpty(dataDir);
  const manifest = await checkArchive(path);
  checkRestorable(manifest);

  const madeFolder = await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  try {
    // A server may have come and gone while the archive was checked.
    await checkEmpty(dataDir);
    // Postgres may hold rows that need these files, after an earlier run or a commit that got no answer.
    let mayBeCommitted = isUnfinished(dataDir);
    const onLoaded = (): void => {
      mayBeCommitted = true;
    };
    try {
      const mark = `Restore ${await markUnfinished(dataDir)} of the backup of ${manifest.createdAt}`;
      const leftOut = await build({ path, manifest, mark }, place, onLoaded);
      await removeFrom(dataDir, UNFINISHED);
      await flushToDisk(dataDir);
      return { manifest, leftOut };
    } catch (error) {
      if (!mayBeCommitted) {
        await removeFrom(dataDir, DRAFT, ...RESTORED, 'lock');
        if (madeFolder) await removeFrom(dataDir, '.');
      }
      if (error instanceof Refusal) throw error;
      throw new Refusal(
        mayBeCommitted
          ? `The restore did not finish: ${reasonOf(error)}. Run it again.`
          : `Nothing was restored: ${reasonOf(error)}.`,
      );
    }
  } finally {
    await unlock();
  }
}
