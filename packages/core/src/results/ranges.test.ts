import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RANGES, readRanges, spellRanges, withoutRows } from './ranges.ts';

test('taking rows away, in any batches, leaves exactly the others', () => {
  fc.assert(
    fc.property(fc.array(fc.uniqueArray(fc.nat(30))), (batches) => {
      const ranges = batches.reduce(
        (left, some) =>
          withoutRows(
            left,
            some.toSorted((a, b) => a - b),
          ),
        [[0, Infinity]],
      );
      const text = spellRanges(ranges);
      expect(text).toMatch(RANGES);
      for (let index = 0; index < 33; index++) {
        const isLeft = readRanges(text).some(([first, last]) => first <= index && index <= last);
        expect(isLeft).toBe(!batches.flat().includes(index));
      }
    }),
    { seed: 1 },
  );
});
