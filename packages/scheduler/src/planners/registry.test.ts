import { greatest, least, median, min, minIndex } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planners } from './registry.ts';

// Few distinct values, so that ties, equal rows and barred machines are common.
const time = fc.constantFrom(1, 2, 3, 5, 8, 13, Number.POSITIVE_INFINITY);
const problems = fc.integer({ min: 1, max: 4 }).chain((length) => {
  const row = (of) => fc.array(of, { minLength: length, maxLength: length });
  return fc.record({
    expected: fc.array(row(time), { size: 'medium', maxLength: 25 }),
    ready: row(fc.nat(6)),
  });
});
const forAll = (check) => fc.assert(fc.property(problems, check), { seed: 4 });
const runnable = (expected) =>
  [...expected.keys()].filter((i) => expected[i].some(Number.isFinite));

test.for([...planners.keys()])('%s runs every task that can run once, with no overlap', (name) => {
  forAll((problem) => {
    const plan = planners.get(name)(problem);
    expect(plan.map(({ task }) => task).sort((a, b) => a - b)).toEqual(runnable(problem.expected));
    const free = [...problem.ready];
    for (const { task, machine, start, end } of plan) {
      expect([start, end]).toEqual([free[machine], start + problem.expected[task][machine]]);
      expect(end).toBeLessThan(Number.POSITIVE_INFINITY);
      free[machine] = end;
    }
  });
});

test.for([
  ['min-min', () => least, min],
  ['max-min', () => greatest, min],
  ['rasa', (planned) => (planned % 2 === 0 ? least : greatest), min],
  ['sort-median', () => greatest, median],
])('%s plans as a scan of every task for every choice does', ([name, chooser, score]) => {
  forAll(({ expected, ready }) => {
    const free = [...ready];
    const ends = (task) => expected[task].map((time, machine) => free[machine] + time);
    const left = new Set(runnable(expected));
    const scanned = [];
    while (left.size > 0) {
      const task = chooser(scanned.length)(left, (each) =>
        score(ends(each).filter(Number.isFinite)),
      );
      const machine = minIndex(ends(task));
      scanned.push({ task, machine, start: free[machine], end: ends(task)[machine] });
      free[machine] = ends(task)[machine];
      left.delete(task);
    }
    expect(planners.get(name)({ expected, ready })).toEqual(scanned);
  });
});

test('xsufferage sees the loss of a site, which its second machine hides from sufferage', () => {
  // Task 0 loses 1 without machine 0, but 16 without its site. Task 1 loses 2 either way.
  const expected = [
    [4, 5, 20],
    [4, 9, 6],
  ];
  const first = (name) => planners.get(name)({ expected, ready: [0, 0, 0], sites: [0, 0, 1] })[0];
  expect(first('sufferage')).toMatchObject({ task: 1, machine: 0 });
  expect(first('xsufferage')).toMatchObject({ task: 0, machine: 0 });
});
