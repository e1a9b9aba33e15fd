import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { pack } from 'tar-stream';
import release from '../../../../package.json' with { type: 'json' };
import type { Db } from '../database/database.ts';
import type { FileStore } from '../files/file-store.ts';
import { dump } from './dump.ts';
import { FORMAT, MANIFEST_NAME, type Manifest } from './manifest.ts';

interface Entry {
  name: string;
  size: number;
  read(): Readable | Promise<Readable>;
}

type Files = Pick<FileStore, 'drafts' | 'storage'>;

/** The tables go to `spool` as fast as the database gives them, so a slow reader never holds it. */
async function snapshot(db: Db, files: Files, spool: FileHandle): Promise<Entry[]> {
  const parts: Entry[] = [];
  let spooledBytes = 0;
  const dumped = await dump(db, async (table, lines) => {
    const packed = await promisify(gzip)(lines, { level: 1 });
    await spool.appendFile(packed);
    const position = spooledBytes;
    const size = packed.length;
    spooledBytes += size;
    async function* read(): AsyncGenerator<Buffer> {
      yield (await spool.read(Buffer.alloc(size), { position })).buffer;
    }
    const name = `tables/${table}/${parts.length}.jsonl.gz`;
    parts.push({ name, size, read: () => Readable.from(read()) });
  });

  // The collector leaves a file's bytes for a day after it is last listed, so none is missed.
  const uploads = dumped.files.map(({ hash, sizeBytes }) => ({
    name: `files/${hash}`,
    size: sizeBytes,
    read: () => files.storage.read(hash),
  }));
  const manifest: Manifest = {
    ...FORMAT,
    release: release.version,
    createdAt: new Date().toISOString(),
    ...dumped,
    files: uploads.length,
  };
  const json = Buffer.from(JSON.stringify(manifest));
  const first = { name: MANIFEST_NAME, size: json.length, read: () => Readable.from(json) };
  return [first, ...parts, ...uploads];
}

/** Resolves once the snapshot is taken. The stream must then be read to its end, or destroyed. */
export async function writeArchive(db: Db, files: Files): Promise<Readable> {
  const spool = await files.drafts.scratch();
  const entries = await snapshot(db, files, spool).catch(async (error) => {
    await spool.close();
    throw error;
  });
  const tar = pack();
  const archive = Readable.from(tar, { objectMode: false }).once('close', () => tar.destroy());
  async function fill(): Promise<void> {
    for (const { name, size, read } of entries) {
      const entry = tar.entry({ name, size, mode: 0o600 });
      await pipeline(await read(), entry as unknown as NodeJS.WritableStream);
    }
    tar.finalize();
  }
  fill()
    .finally(() => spool.close())
    .catch((error) => archive.destroy(error));
  return archive;
}
