// What a host tells the server of its file cache, so that tasks can go where their data is.
import type { StoredFile } from '../protocol/scientist.ts';

/** The most that a host keeps of apps and data files. */
export const CACHE_BYTES = 2 * 1024 ** 3;
export const MAX_CACHE_KEYS = 256;
/** A key is the start of a hash. A false match costs no more than a download. */
export const CACHE_KEY_LENGTH = 8;
/** Fetching a smaller file costs about as much as telling the server about it in every sync. */
const LEAST_BYTES = 16 * 1024;

export function cacheKey(hash: string): string {
  return hash.slice(0, CACHE_KEY_LENGTH);
}

export function isWorthPlacing({ sizeBytes }: StoredFile): boolean {
  return sizeBytes >= LEAST_BYTES;
}

/** The keys of the largest files, run together. `files` start with the one used most recently. */
export function packCacheKeys(files: readonly StoredFile[]): string {
  return files
    .filter(isWorthPlacing)
    .sort((a, b) => b.sizeBytes - a.sizeBytes)
    .slice(0, MAX_CACHE_KEYS)
    .map(({ hash }) => cacheKey(hash))
    .sort()
    .join('');
}

export function unpackCacheKeys(packed: string): Set<string> {
  const keys = new Set<string>();
  for (let at = 0; at < packed.length; at += CACHE_KEY_LENGTH) {
    keys.add(packed.slice(at, at + CACHE_KEY_LENGTH));
  }
  return keys;
}
