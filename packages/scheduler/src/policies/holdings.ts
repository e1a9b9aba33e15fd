// Which files hosts have in their caches, and how long the other files would take to download.
import {
  type CacheNews,
  cacheKey,
  type Host,
  isWorthPlacing,
  type StoredFile,
  unpackCacheKeys,
} from '@tabgrid/core';
import { sum } from 'd3-array';

type Files = readonly StoredFile[] | null;

/** For a host that has not timed a download yet: a home line of 40 Mbit/s. */
const USUAL_BYTES_PER_SECOND = 5e6;
const NO_KEYS: ReadonlySet<string> = new Set();
const unpacked = new WeakMap<CacheNews, ReadonlySet<string>>();

export function keysHeldBy({ cache }: Host): ReadonlySet<string> {
  if (!cache) return NO_KEYS;
  const keys = unpacked.get(cache) ?? unpackCacheKeys(cache.keys);
  unpacked.set(cache, keys);
  return keys;
}

export function bytesHeld(files: Files, keys: ReadonlySet<string>): number {
  return sum(files ?? [], (file) => (keys.has(cacheKey(file.hash)) ? file.sizeBytes : 0));
}

/** How long the host would take to download those of the files that are not among `keys`. */
export function fetchMs(files: Files, host: Host, keys = keysHeldBy(host)): number {
  const lacking = files?.filter((file) => isWorthPlacing(file) && !keys.has(cacheKey(file.hash)));
  const bytesPerSecond = host.cache?.bytesPerSecond ?? USUAL_BYTES_PER_SECOND;
  return (1000 * sum(lacking ?? [], (file) => file.sizeBytes)) / bytesPerSecond;
}
