import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maxMin } from './max-min.ts';
import { sortMedian } from './sort-median.ts';

test('the task with the greatest median goes first, to the machine that ends it soonest', () => {
  const expected = [
    [1, 2, 90],
    [4, 5, 6],
    [3, 3, 3],
  ];
  expect(sortMedian({ expected, ready: [0, 0, 0] })).toEqual([
    { task: 1, machine: 0, start: 0, end: 4 },
    { task: 0, machine: 1, start: 0, end: 2 },
    { task: 2, machine: 2, start: 0, end: 3 },
  ]);
});

test('a task that may run nowhere is left out', () => {
  const never = Number.POSITIVE_INFINITY;
  const plan = sortMedian({
    expected: [
      [never, never],
      [never, 2],
    ],
    ready: [0, 5],
  });
  expect(plan).toEqual([{ task: 1, machine: 1, start: 5, end: 7 }]);
});

test('when time is length / speed and machines start idle, the plan is that of Max-Min', () => {
  const amounts = (maxLength) =>
    fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength });
  fc.assert(
    fc.property(amounts(40), amounts(8), (lengths, speeds) => {
      const problem = {
        expected: lengths.map((length) => speeds.map((speed) => length / speed)),
        ready: speeds.map(() => 0),
      };
      expect(sortMedian(problem)).toEqual(maxMin(problem));
    }),
    { seed: 4 },
  );
});
