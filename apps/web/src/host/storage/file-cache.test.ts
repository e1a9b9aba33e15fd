import { expect, test } from 'vitest';
import { evictions } from './file-cache.ts';

test('past 2 GiB, the files used longest ago are dropped', () => {
  const uses = [3, 1, 4, 2].map((at) => ({ hash: `used ${at}`, sizeBytes: 2 ** 30, usedAtMs: at }));
  expect(evictions(uses)).toEqual(['used 2', 'used 1']);
});
