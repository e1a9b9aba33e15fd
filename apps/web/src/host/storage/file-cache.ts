import type { CacheNews } from '@tabgrid/core';
import pRetry from 'p-retry';
import { downloadInTurn } from '../sync/lanes.ts';
import { Bandwidth } from './bandwidth.ts';
import type { BrowserStore } from './browser-store.ts';
import { download, type FileRequest } from './download.ts';
import { StoredFiles } from './stored-files.ts';

/** How many files that storage would not take are kept in memory. */
const UNSTORED_FILES = 8;

/** Apps and data files by hash. Only a file that matches its hash is kept. */
export class FileCache {
  readonly #stored: StoredFiles;
  readonly #unstored = new Map<string, Blob>();
  readonly #request: FileRequest;
  readonly #loading = new Map<string, Promise<Blob>>();
  readonly #bandwidth = new Bandwidth();
  #downloads = new AbortController();

  /** `open` is aborted when the cache will be used no more. */
  constructor(storage: BrowserStore, request: FileRequest, open: AbortSignal) {
    this.#stored = new StoredFiles(storage, open);
    this.#request = request;
  }

  async news(): Promise<CacheNews> {
    return { keys: await this.#stored.keys(), bytesPerSecond: this.#bandwidth.bytesPerSecond };
  }

  get(hash: string): Promise<Blob> {
    const file =
      this.#loading.get(hash) ?? this.#load(hash).finally(() => this.#loading.delete(hash));
    this.#loading.set(hash, file);
    return file;
  }

  /** A worker asks for its bag's files only once, and they must not seem unused after that. */
  touch(hashes: readonly string[]): void {
    this.#stored.touch(hashes);
  }

  abortDownloads(): void {
    this.#downloads.abort();
    this.#downloads = new AbortController();
  }

  async #load(hash: string): Promise<Blob> {
    const { signal } = this.#downloads;
    const held = this.#unstored.get(hash) ?? (await this.#stored.find(hash));
    if (held) return held;
    const once = (): Promise<Blob> =>
      downloadInTurn(() => this.#bandwidth.time(() => download(this.#request, hash, signal)));
    const file = await pRetry(once, { retries: 2, randomize: true, signal });
    if (!(await this.#stored.keep(hash, file))) this.#remember(hash, file);
    return file;
  }

  #remember(hash: string, file: Blob): void {
    this.#unstored.set(hash, file);
    const hashes = [...this.#unstored.keys()];
    for (const old of hashes.slice(0, -UNSTORED_FILES)) this.#unstored.delete(old);
  }
}
