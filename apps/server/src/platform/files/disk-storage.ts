import { open, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { flushToDisk } from './flush.ts';
import type { Draft, Storage } from './storage.ts';

/** The folder that also holds the drafts, so that keeping one is a rename. */
export class DiskStorage implements Storage {
  readonly place: string;

  constructor(dataDir: string) {
    this.place = join(dataDir, 'files');
  }

  async keep({ path, hash }: Draft): Promise<void> {
    const file = await open(path, 'r+');
    await file.sync().finally(() => file.close());
    await rename(path, join(this.place, hash));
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
    return rm(join(this.place, hash), { force: true });
  }

  async check(): Promise<void> {}
}
