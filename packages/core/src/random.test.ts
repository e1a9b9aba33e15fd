import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { firstRandomState, randomFrom } from './random.ts';

/** xoroshiro128+ in 64-bit arithmetic; a double is 26 low bits of one output and 27 of the next. */
function reference(seed, index, count) {
  const digest = createHash('sha256').update(`${seed}:${index}`).digest();
  let [a, b] = [digest.readBigUInt64BE(0), digest.readBigUInt64BE(8)];
  const rotate = (x, by) => BigInt.asUintN(64, (x << by) | (x >> (64n - by)));
  const next = (bits) => {
    const sum = a + b;
    b ^= a;
    [a, b] = [rotate(a, 24n) ^ b ^ BigInt.asUintN(64, b << 16n), rotate(b, 37n)];
    return Number(BigInt.asUintN(bits, sum));
  };
  return Array.from({ length: count }, () => next(26) / 2 ** 26 + next(27) / 2 ** 53);
}

test("a task's numbers are fixed by the bag's seed and its index, across a restore", () => {
  const first = randomFrom(firstRandomState(42, 3));
  const before = Array.from({ length: 5 }, first.next);
  const after = Array.from({ length: 5 }, randomFrom(first.getState()).next);
  expect([...before, ...after]).toEqual(reference(42, 3, 10));
});

test('the first draws of neighbouring tasks are spread evenly', () => {
  const tenths = new Array(10).fill(0);
  for (let index = 0; index < 2000; index++) {
    tenths[Math.floor(randomFrom(firstRandomState(0, index)).next() * 10)]++;
  }
  const chiSquared = tenths.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // The 99.9th percentile for nine degrees of freedom.
  expect(chiSquared).toBeLessThan(27.88);
});
