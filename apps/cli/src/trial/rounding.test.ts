import { expect, test } from 'vitest';
import { alignedTo } from './rounding.ts';

test.each([
  [0.1 + 0.2, 0.3, true],
  [1e-17, -3e-16, true],
  [Math.fround(0.1234567), Math.fround(0.1234568), true],
  [0.1234567, 0.1234568, false],
  [705082704, 5000050000, false],
  [10 ** 15 + 1, 10 ** 15, false],
  [Number.NaN, 1.5, false],
  ['mean 0.1235 of 7\n', 'mean 0.1234 of 7\n', true],
  ['mean 0.1237 of 7\n', 'mean 0.1234 of 7\n', false],
  ['mean 0.1234 of 8\n', 'mean 0.1234 of 7\n', false],
  ['sample', 'simple', false],
])('%j and %j are the same but for rounding: %s', (a, b, isSame) => {
  expect(Object.is(alignedTo({ xs: [a] }, { xs: [b] }).xs[0], b)).toBe(isSame);
});
