import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { type ResultRow, toCsv, toJsonLines } from './formats.ts';

const done = (index: number, input: unknown, output: unknown): ResultRow => ({
  index,
  input: JSON.stringify(input),
  output: JSON.stringify(output),
  error: null,
});
const failed = {
  index: 1,
  input: '{"n":2}',
  output: null,
  error: { message: 'no', stack: 'at f' },
};

async function* pagesOf(rows: ResultRow[]) {
  yield [];
  for (const row of rows) yield [row];
}

async function joined(pieces: AsyncIterable<string>) {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}

const csv = (...rows: ResultRow[]) => joined(toCsv(() => pagesOf(rows)));

test('JSON Lines give each task its output or its error', async () => {
  expect(await joined(toJsonLines(pagesOf([done(0, 1, null), failed])))).toBe(
    '{"index":0,"input":1,"output":null}\n' +
      '{"index":1,"input":{"n":2},"error":{"message":"no","stack":"at f"}}\n',
  );
});

test('CSV has a column for every key of any row, and nested values as JSON', async () => {
  expect(await csv(done(0, { n: 1 }, { ok: false }), done(1, { n: 2 }, { at: [1, 2] }))).toBe(
    'index,n,ok,at\n0,1,false,\n1,2,,"[1,2]"\n',
  );
});

test('values that are not objects go under input and output', async () => {
  expect(await csv(done(0, 'a', 0), done(1, [1], { n: 1 }))).toBe(
    'index,input,n,output\n0,a,,0\n1,[1],1,\n',
  );
});

test('a failed task adds the error column, and names that clash are told apart', async () => {
  expect(await csv(done(0, { n: 1, index: 9 }, { n: 5, error: 0.1 }), failed)).toBe(
    'index,n,input.index,output.n,output.error,error\n0,1,9,5,0.1,\n1,2,,,,no\n',
  );
});

test('keys that every object inherits are empty where a row lacks them', async () => {
  const odd = JSON.parse('{"__proto__":1,"constructor":2}');
  expect(await csv(done(0, {}, odd), done(1, {}, {}))).toBe(
    'index,__proto__,constructor\n0,1,2\n1,,\n',
  );
});

test('keys past the first thousand are kept together as JSON', async () => {
  const wide = Object.fromEntries(Array.from({ length: 1_002 }, (_, n) => [`k${n}`, n]));
  const [header, row] = parse(await csv(done(0, {}, wide)));
  expect(header.slice(-2)).toEqual(['k999', 'output']);
  expect(row.slice(-2)).toEqual(['999', '{"k1000":1000,"k1001":1001}']);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+A1', "'+A1"],
  ['-1+2', "'-1+2"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', "' =1"],
  ['\t=1', "'\t'=1"],
  ['a;=1', "a;'=1"],
])('%j cannot run as a formula in a header, a cell or an error', async (text, safe) => {
  const rows = [
    done(0, {}, { [text]: text }),
    { ...failed, input: '{}', error: { message: text } },
  ];
  expect(parse(await csv(...rows))).toEqual([
    ['index', safe, 'error'],
    ['0', safe, ''],
    ['1', '', safe],
  ]);
});

test('negative numbers stay numbers', async () => {
  expect(await csv(done(0, -1, { a: -2.5e-9, b: '-9007199254740993' }))).toBe(
    'index,input,a,b\n0,-1,-2.5e-9,-9007199254740993\n',
  );
});

test('a row that finishes between the two readings is given whole or not at all', async () => {
  const row = (index, output) => ({ index, input: '0', output, error: null });
  const failed = { ...row(3, null), error: { message: 'no column' } };
  const readings = [
    [row(0, '{"a":1}')],
    [row(0, '{"a":1}'), row(1, '{"a":2,"b":3}'), row(2, '4'), failed, row(4, '{"a":5}')],
  ];
  let text = '';
  for await (const piece of toCsv(() => [readings.shift()])) text += piece;
  expect(text).toBe('index,input,a\n0,0,1\n4,0,5\n');
});
