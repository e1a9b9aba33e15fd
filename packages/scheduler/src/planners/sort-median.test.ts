import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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

test("a matrix of Braun's benchmark gives its reference makespan", ({ skip }) => {
  const path = new URL('../../../../../shared/data/braun/u_c_hihi.0', import.meta.url);
  skip(!existsSync(path), 'the benchmark is not beside the checkout');
  const [tasks, machines, , ...times] = readFileSync(path, 'utf8').trim().split(/\s+/).map(Number);
  const expected = Array.from({ length: tasks }, (_, i) =>
    times.slice(i * machines, (i + 1) * machines),
  );
  const plan = sortMedian({ expected, ready: Array(machines).fill(0) });
  expect(Math.max(...plan.map(({ end }) => end))).toBeCloseTo(9682502.3, 0);
});
