import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { pack } from 'tar-stream';
import type { Db } from '../../platform/database/database.ts';
import type { Chunks } from '../../platform/files/drafts.ts';
import { VERSION } from '../../platform/version.ts';
import type { FileStore } from '../../store/files/file-store.ts';
import { absentOf } from '../../store/files/lost.ts';
import { dump } from './dump.ts';
import { FORMAT, MANIFEST_NAME, type Manifest } from './manifest.ts';

interface Entry {
  name: string;
  size: number;
  read(): Readable | Promise<Readable>;
}

type Files = Pick<FileStore, 'drafts' | 'storage'>;

const READ_BYTES = 1024 * 1024;

/** Returns a function that copies bytes to the end of `spool`, and gives an entry that reads them back. */
function spooler(spool: FileHandle): (name: string, chunks: Chunks) => Promise<Entry> {
  let spooledBytes = 0;
  return async (name, chunks) => {
    const start = spooledBytes;
    for await (const chunk of chunks) {
      await spool.appendFile(chunk);
      spooledBytes += chunk.length;
    }
    const end = spooledBytes;
    async function* read(): AsyncGenerator<Buffer> {
      for (let position = start; position < end; position += READ_BYTES) {
        const part = Buffer.alloc(Math.min(READ_BYTES, end - position));
        yield (await spool.read(part, { position })).buffer;
      }
    }
    return { name, size: end - start, read: () => Readable.from(read()) };
  };
}

/**
 * The tables and the checkpoints go to `spool` as fast as they can be read, so a slow reader never
 * holds the database.
 */
async function snapshot(db: Db, { storage }: Files, spool: FileHandle): Promise<Entry[]> {
  const copy = spooler(spool);
  const parts: Entry[] = [];
  const copied = new Map<string, Entry>();
  const dumped = await dump(
    db,
    async (table, lines) => {
      const packed = await promisify(gzip)(lines, { level: 1 });
      parts.push(await copy(`tables/${table}/${parts.length}.jsonl.gz`, [packed]));
    },
    async (hash) => {
      if ((await storage.sizeOf(hash)) === undefined) return;
      copied.set(hash, await copy(`files/${hash}`, await storage.read(hash)));
    },
  );

  // The collector leaves any other file's bytes for a day after it is last listed, so none is missed.
  const uncopied = dumped.files.filter(
    ({ hash, sizeBytes }) => copied.get(hash)?.size !== sizeBytes,
  );
  const lost = new Set(await absentOf(storage, uncopied));
  const uploads = dumped.files
    .filter(({ hash }) => !lost.has(hash))
    .map(
      ({ hash, sizeBytes }) =>
        copied.get(hash) ?? {
          name: `files/${hash}`,
          size: sizeBytes,
          read: () => storage.read(hash),
        },
    );
  const manifest: Manifest = {
    ...FORMAT,
    release: VERSION,
    createdAt: new Date().toISOString(),
    ...dumped,
    files: uploads.length,
    lost: [...lost],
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
      // An entry that is not being piped has no listener for its error, which would end the process.
      const bytes = await read();
      if (archive.destroyed) return void bytes.destroy();
      const entry = tar.entry({ name, size, mode: 0o600 });
      await pipeline(bytes, entry as unknown as NodeJS.WritableStream);
    }
    tar.finalize();
  }
  fill()
    .finally(() => spool.close())
    .catch((error) => archive.destroy(error));
  return archive;
}
