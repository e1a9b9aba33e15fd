import pRetry from 'p-retry';
import type { BrowserStore } from './browser-store.ts';
import type { Database, Schema } from './database.ts';
import { checkedBody } from './download.ts';

const CACHE_BYTES = 2 * 1024 ** 3;
const CACHE_FILES = 1000;
/** How many files that storage would not take are kept in memory. */
const UNSTORED_FILES = 8;

type Use = Schema['fileUses']['value'];

/** The hashes to drop, least recently used, so that the rest are within the cache's bounds. */
export function evictions(uses: Use[]): string[] {
  let totalBytes = 0;
  return uses
    .toSorted((a, b) => b.usedAtMs - a.usedAtMs)
    .filter(({ sizeBytes }, rank) => {
      totalBytes += sizeBytes;
      return totalBytes > CACHE_BYTES || rank >= CACHE_FILES;
    })
    .map(({ hash }) => hash);
}

/** Apps and data files by hash. Only a file that matches its hash is kept. */
export class FileCache {
  readonly #storage: BrowserStore;
  readonly #unstored = new Map<string, Blob>();
  readonly #request: (hash: string, signal: AbortSignal) => Promise<Response>;
  readonly #loading = new Map<string, Promise<Blob>>();
  #downloads = new AbortController();

  constructor(
    storage: BrowserStore,
    request: (hash: string, signal: AbortSignal) => Promise<Response>,
  ) {
    this.#storage = storage;
    this.#request = request;
  }

  get(hash: string): Promise<Blob> {
    const file =
      this.#loading.get(hash) ?? this.#load(hash).finally(() => this.#loading.delete(hash));
    this.#loading.set(hash, file);
    return file;
  }

  abortDownloads(): void {
    this.#downloads.abort();
    this.#downloads = new AbortController();
  }

  async #load(hash: string): Promise<Blob> {
    const { signal } = this.#downloads;
    const download = async (): Promise<Blob> =>
      checkedBody(await this.#request(hash, signal), hash);
    const unstored = this.#unstored.get(hash);
    if (unstored) return unstored;
    const cached = await this.#find(hash).catch(() => undefined);
    const file = cached ?? (await pRetry(download, { retries: 2, randomize: true, signal }));
    await this.#storage
      .use((database) => this.#keep(database, hash, file, !cached))
      .catch(() => cached ?? this.#remember(hash, file));
    return file;
  }

  async #find(hash: string): Promise<Blob | undefined> {
    const file = await this.#storage.use((database) => database.get('files', hash));
    // A record can outlast the bytes behind it.
    await file?.slice(-1).arrayBuffer();
    return file;
  }

  #remember(hash: string, file: Blob): void {
    this.#unstored.set(hash, file);
    const hashes = [...this.#unstored.keys()];
    for (const old of hashes.slice(0, -UNSTORED_FILES)) this.#unstored.delete(old);
  }

  async #keep(database: Database, hash: string, file: Blob, isNew: boolean): Promise<void> {
    await database.put('fileUses', { hash, sizeBytes: file.size, usedAtMs: Date.now() }, hash);
    if (!isNew) return;
    for (const old of evictions(await database.getAll('fileUses'))) {
      await database.delete('files', old);
      await database.delete('fileUses', old);
    }
    await database.put('files', file, hash);
  }
}
