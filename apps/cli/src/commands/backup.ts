import { once } from 'node:events';
import { createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { apiOf, isAlive, recallServer, type ServerFlags } from '@tabgrid/client/connection';
import { Refusal } from '@tabgrid/core';
import { checkArchive } from '@tabgrid/server/features/backup/read-archive.ts';
import { writeArchive } from '@tabgrid/server/features/backup/write-archive.ts';
import { reasonOf } from '@tabgrid/server/platform/database/database.ts';
import { Drafts } from '@tabgrid/server/platform/files/drafts.ts';
import { flushToDisk } from '@tabgrid/server/platform/files/flush.ts';
import { openStorage } from '@tabgrid/server/platform/files/storage.ts';
import { connect } from '@tabgrid/server/store/schema/open.ts';
import { contentsOf, lostOf } from '../backup-text.ts';
import { exitCodeOf, interrupted } from '../interrupt.ts';
import { say } from '../terminal.ts';

export interface BackupFlags extends ServerFlags {
  data?: string;
  databaseUrl?: string;
  files?: string;
}

type Copy = (out: Writable) => Promise<void>;

function fromServer(flags: ServerFlags): Copy {
  const api = apiOf(flags);
  return async (out) => pipeline((await api.downloadBackup()).body ?? [], out);
}

function fromStorage(flags: BackupFlags): Copy {
  if (flags.server) throw new Refusal('Give either --server, or --data and --database-url.');
  const dataDir = resolve(flags.data ?? '.tabgrid');
  const running = recallServer(dataDir);
  if (running && isAlive(running) && !flags.databaseUrl) {
    return fromServer({ server: running.url, token: flags.token ?? running.token });
  }
  const databaseUrl = flags.databaseUrl || process.env.DATABASE_URL;
  if (!existsSync(databaseUrl ? dataDir : join(dataDir, 'database'))) {
    const what = databaseUrl ? 'is no data folder' : 'is no embedded database';
    throw new Refusal(
      `There ${what} at ${dataDir}. Give the --data and --database-url that the server ran with.`,
    );
  }
  const files = { drafts: new Drafts(dataDir), storage: openStorage(dataDir, flags.files) };
  return async (out) => {
    const { db, close } = await connect(dataDir, databaseUrl);
    await pipeline(await writeArchive(db, files).finally(close), out);
  };
}

export async function backup(file: string, flags: BackupFlags): Promise<void> {
  const copy = flags.data || flags.databaseUrl ? fromStorage(flags) : fromServer(flags);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Refusal(`${file} is not a file. Name the file to write, such as backup.tar.`);
  }
  const draft = `${file}.${process.pid}.part`;
  process.once('exit', () => rmSync(draft, { force: true }));
  void interrupted().then((signal) => process.exit(exitCodeOf(signal)));

  try {
    const out = createWriteStream(draft, { mode: 0o600, flush: true });
    await once(out, 'ready');
    await copy(out);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${file} was not written: ${reasonOf(error)}`);
  }
  const manifest = await checkArchive(draft, 'The backup');
  // An earlier backup may hold the only copy of a lost file, so it must not be replaced.
  const kept = manifest.lost.length > 0 ? `${file}.incomplete` : file;
  await rename(draft, kept);
  await flushToDisk(dirname(file));
  if (kept !== file) {
    throw new Refusal(
      `${file} was not written, because the server has lost ${lostOf(manifest)}. All else is in ${kept}, which can be restored. Submit the files again, or copy them from an earlier backup.`,
    );
  }
  say(`Saved ${contentsOf(manifest)} to ${file}.`);
}
