import pRetry from 'p-retry';
import type { Database, Schema } from './database.ts';
import { checkedBody } from './download.ts';

const CACHE_BYTES = 2 * 1024 ** 3;
const CACHE_FILES = 1000;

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
  readonly #database: Database;
  readonly #request: (hash: string, signal: AbortSignal) => Promise<Response>;
  readonly #loading = new Map<string, Promise<Blob>>();
  #downloads = new AbortController();

  constructor(
    database: Database,
    request: (hash: string, signal: AbortSignal) => Promise<Response>,
  ) {
    this.#database = database;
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
    // With storage full or gone, tasks still run; their files are only downloaded more often.
    const cached = await this.#database.get('files', hash).catch(() => undefined);
    const file = cached ?? (await pRetry(download, { retries: 2, randomize: true, signal }));
    await this.#keep(hash, file, !cached).catch(() => {});
    return file;
  }

  async #keep(hash: string, file: Blob, isNew: boolean): Promise<void> {
    const database = this.#database;
    await database.put('fileUses', { hash, sizeBytes: file.size, usedAtMs: Date.now() }, hash);
    if (!isNew) return;
    for (const old of evictions(await database.getAll('fileUses'))) {
      await database.delete('files', old);
      await database.delete('fileUses', old);
    }
    await database.put('files', file, hash);
  }
}
