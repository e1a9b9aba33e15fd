import { expect, test } from 'vitest';
import { firstReadingMs } from './clock.ts';

test.for([0, 1.8e9, 2.1e9])(
  '100,000 rows from second %d each start at a microsecond of their own',
  (from) => {
    const fractions = Array.from({ length: 100_000 }, (_, index) => {
      const seconds = from + index;
      return Math.floor(1000 * (firstReadingMs(seconds) - 1000 * seconds));
    });
    expect(fractions.toSorted((a, b) => a - b)).toEqual(fractions.map((_, at) => at));
  },
);
