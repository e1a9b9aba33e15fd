import type { StoredFile } from '../protocol/scientist.ts';
import { packCacheKeys } from './cache.ts';

const CACHE_FILES = 20_000;

/** Which files a host's cache holds, and which must go. */
export class CacheIndex {
  readonly #quotaBytes: number;
  /** The one used longest ago comes first. */
  readonly #files = new Map<string, StoredFile>();
  #totalBytes = 0;
  #keys?: string;

  constructor(quotaBytes: number) {
    this.#quotaBytes = quotaBytes;
  }

  /** The cache's keys, in the form that a sync sends. */
  get keys(): string {
    this.#keys ??= packCacheKeys([...this.#files.values()].reverse());
    return this.#keys;
  }

  /** Notes a use of the file, if it is held. */
  touch(hash: string): boolean {
    const file = this.#files.get(hash);
    this.#files.delete(hash);
    if (file) this.#files.set(hash, file);
    return file !== undefined;
  }

  /** Returns the hashes that made room for it, or nothing for a file that is over the quota. */
  add({ hash, sizeBytes }: StoredFile): string[] | undefined {
    if (sizeBytes > this.#quotaBytes) return undefined;
    this.remove(hash);
    this.#files.set(hash, { hash, sizeBytes });
    this.#totalBytes += sizeBytes;
    const evicted: string[] = [];
    for (const old of this.#files.keys()) {
      if (this.#totalBytes <= this.#quotaBytes && this.#files.size <= CACHE_FILES) break;
      this.remove(old);
      evicted.push(old);
    }
    return evicted;
  }

  remove(hash: string): void {
    this.#totalBytes -= this.#files.get(hash)?.sizeBytes ?? 0;
    this.#files.delete(hash);
    this.#keys = undefined;
  }
}
