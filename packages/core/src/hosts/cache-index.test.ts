import { expect, test } from 'vitest';
import { unpackCacheKeys } from './cache.ts';
import { CacheIndex } from './cache-index.ts';

const MIB = 2 ** 20;
const file = (digit, sizeBytes = MIB) => ({ hash: digit.repeat(64), sizeBytes });

test('past the quota, the files used longest ago are dropped', () => {
  const index = new CacheIndex(3 * MIB);
  for (const digit of 'abc') expect(index.add(file(digit))).toEqual([]);
  expect(index.keys).toBe('aaaaaaaabbbbbbbbcccccccc');
  index.touch(file('a').hash);
  expect(index.add(file('d', 2 * MIB))).toEqual([file('b').hash, file('c').hash]);
  expect(index.keys).toBe('aaaaaaaadddddddd');
});

test('a file over the quota drops no other', () => {
  const index = new CacheIndex(MIB);
  index.add(file('a'));
  expect(index.add(file('b', MIB + 1))).toBeUndefined();
  expect(index.keys).toBe('aaaaaaaa');
});

test('the server hears of the 256 largest files, and of no tiny one', () => {
  const index = new CacheIndex(1000 * MIB);
  index.add(file('e', 100));
  expect(index.keys).toBe('');
  index.add(file('f', 2 * MIB));
  for (let n = 0; n < 300; n++) index.add({ hash: String(n).padStart(8, '0'), sizeBytes: MIB });
  const keys = unpackCacheKeys(index.keys);
  expect(keys.size).toBe(256);
  expect(['ffffffff', '00000299', '00000000'].map((key) => keys.has(key))).toEqual([
    true,
    true,
    false,
  ]);
});
