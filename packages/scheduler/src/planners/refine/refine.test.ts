import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { minMin } from '../min-min.ts';
import { priceMachines } from './prices.ts';
import { refine } from './refine.ts';

/** The clock ticks when it is read, so the budget is a number of moves. */
function plan(problem, ticks, seed = 1) {
  let time = 0;
  return refine(problem, { budgetMs: ticks, now: () => time++, random: randomLcg(seed) });
}

const makespanOf = (assignments) => Math.max(0, ...assignments.map(({ end }) => end));
const idle = (expected) => ({ expected, ready: expected[0].map(() => 0) });
const matrix = (tasks, row) => Array.from({ length: tasks }, row);

function bruteForce({ expected: [times, ...expected], ready }) {
  if (!times) return 0;
  const ends = ready.map((at, machine) => {
    const end = at + times[machine];
    return Math.max(end, bruteForce({ expected, ready: ready.with(machine, end) }));
  });
  return Math.min(...ends);
}

test('small problems get a valid schedule as short as brute force finds', () => {
  const random = randomLcg(7);
  const upTo = (most) => 1 + Math.floor(random() * most);
  for (let round = 0; round < 60; round++) {
    const ready = matrix(upTo(4), () => (random() < 0.3 ? upTo(150) : 0));
    const expected = matrix(upTo(7), () =>
      ready.map((_, machine) => (machine > 0 && random() < 0.15 ? Infinity : upTo(100) - 1)),
    );
    const problem = { expected, ready };
    const assignments = plan(problem, 100);
    const shortest = bruteForce(problem);

    expect(makespanOf(assignments)).toBe(shortest);
    expect(priceMachines(problem).lowerBound).toBeLessThanOrEqual(shortest + 1e-9);
    expect(assignments.map(({ task }) => task)).toEqual([...expected.keys()]);
    const free = [...ready];
    for (const { task, machine, start, end } of assignments) {
      expect([start, end]).toEqual([free[machine], free[machine] + expected[task][machine]]);
      free[machine] = end;
    }
  }
});

const ascending = (times) => times.toSorted((a, b) => a - b);
const kinds = {
  inconsistent: (times) => times,
  consistent: ascending,
  'semi-consistent': (times) => [...ascending(times.slice(0, 6)), ...times.slice(6)],
};

test.for(Object.keys(kinds))('a large %s matrix ends within 2% of the bound', (kind) => {
  const random = randomLcg(3);
  const problem = idle(
    matrix(600, () => {
      const size = 1 + 3000 * random();
      return kinds[kind](matrix(12, () => size * (1 + 1000 * random())));
    }),
  );
  const makespan = makespanOf(plan(problem, 1000));
  expect(makespan).toBeLessThan(1.02 * priceMachines(problem).lowerBound);
  expect(makespan).toBeLessThan(makespanOf(minMin(problem)));
});

test('equal machines are packed where largest-first is not enough', () => {
  const problem = idle([3, 3, 2, 2, 2].map((time) => [time, time]));
  expect(makespanOf(plan(problem, 100))).toBe(6);
});

test('a schedule that cannot be beaten ends the search', () => {
  expect(makespanOf(plan(idle([[2], [3]]), Infinity))).toBe(5);
  expect(makespanOf(plan(idle([[4, 2, 9]]), Infinity))).toBe(2);
  expect(plan({ expected: [], ready: [0] }, Infinity)).toEqual([]);
});

test('with no time it still plans every task that can run', () => {
  const problem = idle([
    [1, 2],
    [Infinity, Infinity],
    [2, 1],
  ]);
  expect(plan(problem, 0).map(({ task, machine }) => [task, machine])).toEqual([
    [0, 0],
    [2, 1],
  ]);
});
