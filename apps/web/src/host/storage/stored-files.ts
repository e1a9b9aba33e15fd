import { CACHE_BYTES, CacheIndex } from '@tabgrid/core';
import pTimeout from 'p-timeout';
import type { BrowserStore } from './browser-store.ts';
import type { Database } from './database.ts';

/** A frozen tab can hold a transaction open, and a sync must not wait for it. */
const PATIENCE_MS = 2000;

/** Half of what the browser allows at most, which leaves room for checkpoints and results. */
async function quotaBytes(): Promise<number> {
  // Plain http has no `navigator.storage`.
  const estimate = await navigator.storage?.estimate().catch(() => undefined);
  return Math.min(CACHE_BYTES, (estimate?.quota ?? Number.POSITIVE_INFINITY) / 2);
}

async function drop(database: Database, hashes: readonly string[]): Promise<void> {
  if (hashes.length === 0) return;
  const transaction = database.transaction(['files', 'fileUses'], 'readwrite');
  const stores = [transaction.objectStore('files'), transaction.objectStore('fileUses')];
  const deletions = stores.flatMap((store) => hashes.map((hash) => store.delete(hash)));
  await Promise.all([...deletions, transaction.done]);
}

/** The files in IndexedDB, within the quota. Nothing here rejects: storage may fail at any time. */
export class StoredFiles {
  readonly #storage: BrowserStore;
  #index = new CacheIndex(CACHE_BYTES);
  #listed: Promise<void>;

  constructor(storage: BrowserStore, open: AbortSignal) {
    this.#storage = storage;
    this.#listed = this.#list();
    storage.onFilesLost(() => {
      this.#listed = this.#list();
    }, open);
  }

  async keys(): Promise<string> {
    await this.#listed;
    return this.#index.keys;
  }

  touch(hashes: readonly string[]): void {
    for (const hash of hashes) this.#index.touch(hash);
  }

  async find(hash: string): Promise<Blob | undefined> {
    try {
      const file = await this.#storage.use((database) => database.get('files', hash));
      if (!file) return undefined;
      // A browser can keep a Blob's record and lose its bytes, so one byte is read as a check.
      await file.slice(-1).arrayBuffer();
      this.#index.touch(hash);
      const use = { hash, sizeBytes: file.size, usedAtMs: Date.now() };
      this.#storage.use((database) => database.put('fileUses', use, hash)).catch(() => {});
      return file;
    } catch {
      this.#index.remove(hash);
      return undefined;
    }
  }

  /** Says whether it was stored. */
  async keep(hash: string, file: Blob): Promise<boolean> {
    const use = { hash, sizeBytes: file.size, usedAtMs: Date.now() };
    const write = async (database: Database): Promise<boolean> => {
      await this.#listed;
      const evicted = this.#index.add(use);
      if (!evicted) return false;
      await drop(database, evicted);
      // The use is stored first, so that a stored file always counts towards the quota.
      await database.put('fileUses', use, hash);
      await database.put('files', file, hash);
      return true;
    };
    return this.#storage.use(write).catch(() => {
      this.#index.remove(hash);
      return false;
    });
  }

  async #list(): Promise<void> {
    const read = async (database: Database): Promise<void> => {
      const index = new CacheIndex(await quotaBytes());
      const held = new Set(await database.getAllKeys('files'));
      const uses = (await database.getAll('fileUses')).sort((a, b) => a.usedAtMs - b.usedAtMs);
      const spare = uses.flatMap((use) => (held.has(use.hash) && index.add(use)) || [use.hash]);
      this.#index = index;
      await drop(database, spare);
    };
    await pTimeout(this.#storage.use(read), { milliseconds: PATIENCE_MS }).catch(() => {});
  }
}
