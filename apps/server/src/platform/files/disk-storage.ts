import { open, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import pMap from 'p-map';
import { removeFile, WRITES_AT_ONCE } from './drafts.ts';
import { flushToDisk } from './flush.ts';
import type { Draft, Storage } from './storage.ts';

/** The folder that also holds the drafts, so that keeping one is a rename. */
export class DiskStorage implements Storage {
  readonly place: string;

  constructor(dataDir: string) {
    this.place = join(dataDir, 'files');
  }

  async keep(drafts: readonly Draft[]): Promise<void> {
    const keepOne = async ({ path, hash }: Draft): Promise<void> => {
      const file = await open(path, 'r+');
      await file.sync().finally(() => file.close());
      await rename(path, join(this.place, hash));
    };
    await pMap(drafts, keepOne, { concurrency: WRITES_AT_ONCE });
    await flushToDisk(this.place);
  }

  async read(hash: string): Promise<Readable> {
    return (await open(join(this.place, hash))).createReadStream();
  }

  async sizeOf(hash: string): Promise<number | undefined> {
    try {
      return (await stat(join(this.place, hash))).size;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  remove(hash: string): Promise<void> {
    return removeFile(join(this.place, hash));
  }

  async check(): Promise<void> {}
}
