import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type FileRef, Refusal, type StoredFile } from '@tabgrid/core';
import { flushToDisk } from './flush.ts';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Apps, tables and data files on disk, each named by its SHA-256. */
export class FileStore {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'files');
  }

  pathOf(hash: string): string {
    return join(this.folder, hash);
  }

  /** Streams to disk. The file appears whole and durable, or not at all. */
  async put(chunks: Chunks, limitBytes = Number.POSITIVE_INFINITY): Promise<StoredFile> {
    await mkdir(this.folder, { recursive: true });
    const draft = join(this.folder, `${randomUUID()}.part`);
    const digest = createHash('sha256');
    let sizeBytes = 0;
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        sizeBytes += chunk.length;
        if (sizeBytes > limitBytes) throw Refusal.overLimit('The file', 'fileBytes', limitBytes);
        digest.update(chunk);
        yield chunk;
      }
    }
    try {
      await pipeline(measured, createWriteStream(draft, { flush: true }));
      const hash = digest.digest('hex');
      await rename(draft, this.pathOf(hash));
      await flushToDisk(this.folder);
      return { hash, sizeBytes };
    } finally {
      await rm(draft, { force: true });
    }
  }

  putText(text: string): Promise<StoredFile> {
    return this.put([Buffer.from(text)]);
  }

  /** Drops a byte-order mark, which editors on Windows add. */
  async readText(hash: string): Promise<string> {
    return new TextDecoder().decode(await readFile(this.pathOf(hash)));
  }

  async sizeOf({ name, hash }: FileRef): Promise<number> {
    const found = await stat(this.pathOf(hash)).catch(() => undefined);
    if (!found) throw new Refusal(`${name} has not been uploaded. Send it to POST /files first.`);
    return found.size;
  }
}
