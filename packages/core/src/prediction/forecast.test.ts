import { expect, test } from 'vitest';
import { newTask } from '../ledger/new-records.ts';
import { countFinished, learnTime, ruleFor, unitMsLeft } from './forecast.ts';
import { TraitSorter } from './traits.ts';

const rows = (count, row) => Array.from({ length: count }, (_, i) => row(i));
/** Scatters evenly from 0 to 1. */
const scatter = (i) => Math.abs(Math.sin(i * i + 1) * 1e4) % 1;

function bagOf(inputs, firstCount = inputs.length) {
  const sorter = new TraitSorter(inputs.slice(0, firstCount));
  const tasks = inputs.map((input, i) => ({ ...newTask(1, i, 1), traits: sorter.add(input, 1) }));
  const bag = { forecast: sorter.forecast(), finishedCosts: [], unitMs: 777 };
  const finish = (i, ms, owner = i % 3) => {
    learnTime(bag.forecast, tasks[i], ms, owner);
    countFinished(bag, tasks[i], 1);
  };
  return { bag, tasks, finish };
}

test('the column that explains the times is found among others', () => {
  const inputs = rows(200, (i) => ({ id: `r${i}`, seed: i % 5, how: i % 4 ? 'fast' : 'exact' }));
  const { bag, tasks, finish } = bagOf(inputs);
  for (let i = 0; i < 40; i++) finish(i, i % 4 ? 10 : 1000);
  expect([100, 101].map((i) => ruleFor(bag, tasks[i]).estimate)).toEqual([1000, 10]);
  expect(unitMsLeft(bag)).toBeCloseTo((1000 + 3 * 10) / 4);
});

test('a column of many numbers is learnt in bands', () => {
  const inputs = rows(1000, (i) => 1 + 1000 * scatter(i));
  const { bag, tasks, finish } = bagOf(inputs);
  for (let i = 0; i < 200; i++) finish(i, inputs[i]);
  for (let i = 200; i < 1000; i++) {
    expect(Math.abs(ruleFor(bag, tasks[i]).estimate - inputs[i])).toBeLessThan(1000 / 8);
  }
});

test('a column that starts to vary only after the first inputs still counts', () => {
  const { bag, tasks, finish } = bagOf(
    rows(100, (i) => ({ n: i < 50 ? 1 : 2 })),
    10,
  );
  for (let i = 0; i < 10; i++) {
    finish(i, 10);
    finish(50 + i, 500);
  }
  expect(ruleFor(bag, tasks[99]).estimate).toBe(500);
});

test("columns that explain nothing leave the bag's mean in use", () => {
  const { bag, tasks, finish } = bagOf(rows(400, (i) => ({ a: i % 7, b: i })));
  for (let i = 0; i < 300; i++) finish(i, 10 * 100 ** scatter(i));
  expect(ruleFor(bag, tasks[399])).toBeNull();
  expect(unitMsLeft(bag)).toBe(777);
});

test.for([0.5, 1e7])(
  'an owner who claims %d ms for every task does not change the rules',
  (lie) => {
    const { bag, tasks, finish } = bagOf(rows(200, (i) => ({ n: i % 2 })));
    for (let i = 0; i < 100; i++) finish(i, i % 3 === 0 ? lie : [10, 1000][i % 2]);
    expect([198, 199].map((i) => ruleFor(bag, tasks[i]).estimate)).toEqual([10, 1000]);
  },
);

test('inputs with nothing to tell them apart have no forecast', () => {
  for (const row of [() => null, (i) => ({ cost: i + 1, kind: 'a' }), (i) => `name ${i}`]) {
    expect(bagOf(rows(50, row)).bag.forecast).toBeNull();
  }
});

test('a forecast stays small, whatever the inputs', () => {
  const { bag } = bagOf(
    rows(2000, (i) => rows(100, (j) => `${i}/${j}`)),
    5,
  );
  expect(bag.forecast.templates.map(({ categories }) => categories.length)).toEqual([
    16, 16, 16, 16,
  ]);
});
