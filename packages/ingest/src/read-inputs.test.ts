import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { batchesOf, fileBatches, read, refusalOf, valuesOf } from './testing/read.ts';

test('a long file comes whole and in order, in batches of at most 5,000 rows', async () => {
  const numbers = Array.from({ length: 12_345 }, (_, n) => n);
  const csv = `n,word\r\n${numbers.map((n) => `${n},"é\r\n${n}"\r\n`).join('')}`;
  const batches = await fileBatches('a.csv', csv);
  expect(batches.map((batch) => batch.length)).toEqual([5_000, 5_000, 2_345]);
  expect(valuesOf(batches)).toEqual(numbers.map((n) => ({ n, word: `é\n${n}` })));
});

test('large inputs make short batches', async () => {
  const batches = await batchesOf({ rows: Array(6).fill('x'.repeat(1_000_000)) });
  expect(batches.map((batch) => batch.length)).toEqual([4, 2]);
});

test.each([
  ['a.csv', 'n,Cost\n1,2.5\n2,\n'],
  ['a.csv', 'n;Cost\n1;2,5\n2;\n'],
  ['a.json', '[{"n":1,"Cost":2.5},{"n":2,"Cost":null}]'],
])('a cost sizes its task and stays in the input: %s %j', async (name, content) => {
  expect((await fileBatches(name, content)).flat()).toEqual([
    { json: '{"n":1,"Cost":2.5}', cost: 2.5 },
    { json: '{"n":2,"Cost":null}', cost: 1 },
  ]);
});

test.each([
  ['a.csv', 'cost\n2\n0\n', '"0" is not a number above 0'],
  ['a.csv', 'cost\n2\n-1.5\n', '"-1.5" is not'],
  ['a.csv', 'cost\nlow\nhigh\n', '"low" is not'],
  ['a.csv', 'cost,COST\n2,3\n2,3\n', '"COST" has the same name'],
  ['a.jsonl', '{"cost":2}\n{"cost":"2"}', '"2" is not'],
])(
  'a cost that cannot size every task sizes none, and says so: %s %j',
  async (name, content, cause) => {
    const notes = new Set();
    expect((await fileBatches(name, content, { notes })).flat().map(({ cost }) => cost)).toEqual([
      1, 1,
    ]);
    expect([...notes].join()).toContain(`was not used as the tasks' size, since ${cause}`);
  },
);

test('a cost can be plain data', async () => {
  expect(await fileBatches('a.csv', 'cost\n5\n', { cost: false })).toEqual([
    [{ json: '{"cost":5}', cost: 1 }],
  ]);
});

test('a gzipped table is read, within the limit on files', async () => {
  const packed = gzipSync(`n\n1\n${'\n'.repeat(100_000)}`);
  expect(await read('a.csv.gz', packed)).toEqual([{ n: 1 }]);
  expect(await refusalOf(read('a.csv.gz', packed, { fileBytes: 50_000 }))).toContain('fileBytes');
  expect(await refusalOf(read('a.csv.gz', packed.subarray(0, -9)))).toContain('cut short');
});

test.each([
  [{ columns: { m: 'text' } }, 'no column "m" for --column. It has "n"'],
  [{ columns: { n: 'boolean' } }, 'row 2, column "n": "5" does not fit --column n:boolean'],
  [{ sheet: 'A' }, '--sheet does not apply'],
  [{ encoding: 'klingon' }, '--encoding "klingon" is not known'],
])('the wish %j is refused where it does not fit', async (wishes, message) => {
  expect(await refusalOf(read('a.csv', 'n\n5\n', wishes))).toContain(message);
});

test.each([
  ['a.csv', 'n\n1\n2\n3\n'],
  ['a.json', '[1,2,3]'],
  ['a.jsonl', '1\n2\n3'],
])('%s may hold as many tasks as the limit, and no more', async (name, content) => {
  expect(await read(name, content, { tasksPerBag: 3 })).toHaveLength(3);
  expect(await refusalOf(read(name, content, { tasksPerBag: 2 }))).toContain('tasksPerBag (2)');
});

const long = 'x'.repeat(300_000);
test.each([
  ['a cell', 'a.csv', `w\nok\n${'é'.repeat(60)}\n`, 'row 3'],
  ['a quote that never closes', 'a.csv', `w\nok\n"${long}`, 'row 3'],
  ['a line of separators', 'a.csv', `a,b\n1,2\n${','.repeat(300_000)}`, 'row 3'],
  ['a string that never closes', 'a.json', `[1,\n"${long}`, 'line 2'],
  ['a line', 'a.jsonl', `1\n"${'é'.repeat(60)}"`, 'line 2'],
])('%s past inputBytes is refused', async (_, name, content, where) => {
  const message = await refusalOf(read(name, content, { inputBytes: 100 }));
  expect(message).toContain(where);
  expect(message).toContain('inputBytes (100)');
});

test.each(['a.csv', 'a.json', 'a.jsonl'])('an empty %s is refused', async (name) => {
  expect(await refusalOf(read(name, ''))).toContain(`${name} has no inputs`);
});

test('an unknown ending is refused with the known ones', async () => {
  expect(await refusalOf(read('a.xls', 'n\n1'))).toMatch(/a\.xls .*\.csv.*\.xlsx/);
});

test('rows in a request pass as they are', async () => {
  const rows = [1, 'two', null, [3], { n: 6.02e23 }];
  expect(valuesOf(await batchesOf({ rows }))).toEqual(rows);
});

test('rows in a request are refused when too deep', async () => {
  expect(await refusalOf(batchesOf({ rows: [[[1]]] }, { nestingDepth: 1 }))).toContain(
    'nestingDepth',
  );
});
