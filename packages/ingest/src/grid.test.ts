import { expect, test } from 'vitest';
import { batchesOf, refusalOf, valuesOf } from './testing/read.ts';

test.each([
  ['1..3', [1, 2, 3]],
  ['-1..1', [-1, 0, 1]],
  ['1.5..1.9:0.1', [1.5, 1.6, 1.7, 1.8, 1.9]],
  ['0..1:0.3', [0, 0.3, 0.6, 0.9]],
  ['3..-3:-3', [3, 0, -3]],
  ['0..2e6:1e6', [0, 1_000_000, 2_000_000]],
  ['1e-30..2e-30:1e-30', [1e-30, 2e-30]],
  ['0.1, 1..2, 1e3', [0.1, 1, 2, 1000]],
  ['fast,TRUE,007,9007199254740993', ['fast', true, '007', 9007199254740993n]],
  ['008..010', ['008', '009', '010']],
  ['00..10:5', ['00', '05', '10']],
  ['5,10,None', [5, 10, null]],
  ['l1,None', ['l1', 'None']],
  ['0.5,Inf,-inf,NaN', [0.5, Infinity, -Infinity, Number.NaN]],
  ['0E7,2024-01,2024-01-31,09:30,1e-5', ['0E7', '2024-01', '2024-01-31', '09:30', 1e-5]],
])('x=%s gives its values', async (list, values) => {
  expect(valuesOf(await batchesOf({ grid: [`x=${list}`] }))).toEqual(values.map((x) => ({ x })));
});

test('several grids give every combination, the last varying fastest', async () => {
  expect((await batchesOf({ grid: ['cost=1..2', '__proto__=a,b'] })).flat()).toEqual([
    { json: '{"cost":1,"__proto__":"a"}', cost: 1 },
    { json: '{"cost":1,"__proto__":"b"}', cost: 1 },
    { json: '{"cost":2,"__proto__":"a"}', cost: 2 },
    { json: '{"cost":2,"__proto__":"b"}', cost: 2 },
  ]);
});

test.each([
  [['1..5'], 'a name and its values'],
  [['n='], 'a value is missing'],
  [['n=5..1'], 'never leads from 5 to 1'],
  [['n=1..5:0'], 'a step of 0'],
  [['n=1...5'], 'FROM..TO'],
  [['n=1..1,000'], 'thousands separators'],
  [['n=1,2 p=3'], 'a grid of its own'],
  [['n=1', 'n=2'], '"n" twice'],
  [['n=9007199254740992..9007199254740995'], 'more digits'],
  [['n=1-5,8'], 'write 1..5 and not 1-5'],
  [['n=0-15:4%2'], 'write 0..15:4'],
  [['n=1:10'], 'write 1..10'],
  [['t=0:0.1:1'], 'write 0..1:0.1'],
  [['v=3.1,3.10'], '--column v:text'],
  [['a=1..1e6', 'b=1..1e6'], '1,000,000,000,000 tasks is over the limit tasksPerBag'],
])('%j is refused', async (grid, message) => {
  expect(await refusalOf(batchesOf({ grid }))).toContain(message);
});

test('every value of an axis that holds a fraction is written as a float', async () => {
  const batches = await batchesOf({ grid: ['t=1..2:0.5', 'n=1e6'] });
  expect(batches.flat().map(({ json }) => json)).toEqual(
    ['1.0', '1.5', '2.0'].map((t) => `{"t":${t},"n":1000000}`),
  );
});

test('a type settles what an axis means', async () => {
  const source = { grid: ['v=3.1,3.10,1-5', 'n=01..01'], columns: { v: 'text', n: 'integer' } };
  expect(valuesOf(await batchesOf(source))).toEqual(
    ['3.1', '3.10', '1-5'].map((v) => ({ v, n: 1 })),
  );
});
