import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, stat, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import type { Draft } from './storage.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Another process may share the folder, so a draft is dead only once no request could last so long. */
const ABANDONED_MS = 2 * 3_600_000;

export const WRITES_AT_ONCE = 16;

const isAbsent = (error: NodeJS.ErrnoException): boolean => error.code === 'ENOENT';

/** Does nothing if the file is not there. `rm` would ask about it first, which doubles the cost. */
export function removeFile(path: string): Promise<void> {
  return unlink(path).catch((error) => (isAbsent(error) ? undefined : Promise.reject(error)));
}

/** Files on their way in. A file's name is its hash, which is known only at its end. */
export class Drafts {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'files');
  }

  /** Streams to disk. The caller must `drop` the draft. */
  async write(chunks: Chunks, limitBytes = Number.POSITIVE_INFINITY): Promise<Draft> {
    const { path, handle } = await this.#create('wx');
    const digest = createHash('sha256');
    let sizeBytes = 0;
    async function copy(): Promise<void> {
      for await (const chunk of chunks) {
        sizeBytes += chunk.length;
        if (sizeBytes > limitBytes) throw Refusal.overLimit('The file', 'fileBytes', limitBytes);
        digest.update(chunk);
        // This goes on from the last chunk's end, and unlike `write` it never stops short.
        await handle.writeFile(chunk);
      }
    }
    try {
      await copy().finally(() => handle.close());
    } catch (error) {
      await this.drop({ path });
      throw error;
    }
    return { path, hash: digest.digest('hex'), sizeBytes };
  }

  drop({ path }: Pick<Draft, 'path'>): Promise<void> {
    return removeFile(path);
  }

  /** A file with no name, whose room is freed when it is closed or the process dies. */
  async scratch(): Promise<FileHandle> {
    const { path, handle } = await this.#create('a+');
    await unlink(path);
    return handle;
  }

  /** Removes the half-written uploads of a server that was killed. */
  async discard(idleMs = ABANDONED_MS): Promise<void> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    for (const name of names.filter((each) => each.endsWith('.part'))) {
      const path = join(this.folder, name);
      const draft = await stat(path).catch(() => undefined);
      if (draft && Math.floor(draft.mtimeMs) <= Date.now() - idleMs) await this.drop({ path });
    }
  }

  async #create(flags: string): Promise<{ path: string; handle: FileHandle }> {
    const path = join(this.folder, `${randomUUID()}.part`);
    const handle = await open(path, flags).catch(async (error) => {
      if (!isAbsent(error)) throw error;
      await mkdir(this.folder, { recursive: true });
      return open(path, flags);
    });
    return { path, handle };
  }
}
