import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import {
  type FileHandle,
  mkdir,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
} from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type FileRef, Hash, Refusal, type StoredFile } from '@tabgrid/core';
import { flushToDisk } from './flush.ts';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Another process may share the folder, so a draft is dead only once no request could last so long. */
const ABANDONED_MS = 2 * 3_600_000;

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
    const draft = await this.#newDraft();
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

  async list(): Promise<StoredFile[]> {
    const hashes = (await this.#names()).filter((name) => Hash.safeParse(name).success);
    const found = [];
    for (const hash of hashes)
      found.push({ hash, sizeBytes: (await stat(this.pathOf(hash))).size });
    return found;
  }

  /** A file with no name, whose room is freed when it is closed or the process dies. */
  async scratch(): Promise<FileHandle> {
    const draft = await this.#newDraft();
    const handle = await open(draft, 'a+');
    await rm(draft);
    return handle;
  }

  /** Removes the half-written uploads of a server that was killed. */
  async discardDrafts(idleMs = ABANDONED_MS): Promise<void> {
    for (const name of (await this.#names()).filter((each) => each.endsWith('.part'))) {
      const path = join(this.folder, name);
      const draft = await stat(path).catch(() => undefined);
      if (draft && Math.floor(draft.mtimeMs) <= Date.now() - idleMs)
        await rm(path, { force: true });
    }
  }

  async #newDraft(): Promise<string> {
    await mkdir(this.folder, { recursive: true });
    return join(this.folder, `${randomUUID()}.part`);
  }

  async #names(): Promise<string[]> {
    return existsSync(this.folder) ? readdir(this.folder) : [];
  }
}
