import { writeValue } from '@tabgrid/core';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import type { ResultRow } from '../result-row.ts';
import { csvWriter } from './csv.ts';
import { toJsonLines } from './json-lines.ts';
import { sheetOf } from './sheet.ts';
import { xlsxWriter } from './xlsx.ts';

const done = (index: number, input: unknown, output: unknown): ResultRow => ({
  index,
  input: writeValue(input),
  output: writeValue(output),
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

async function written(pages, { writer = csvWriter(), flatten = false } = {}) {
  return writer.write(await sheetOf(pages, { see: writer.see, flatten }));
}

const csv = async (...rows: ResultRow[]) => joined((await written(() => pagesOf(rows))).bytes);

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
  ['\t=1', "\t'=1"],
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

test.each(['+', '-', '+/-', '--', '@', '=', 'a-b', '-1.5', 'x;-2'])(
  '%j has nothing to run, and is not guarded',
  async (text) => {
    const { notes, bytes } = await written(() => pagesOf([done(0, {}, text)]));
    expect(parse(await joined(bytes))[1]).toEqual(['0', text]);
    expect(notes).toEqual([]);
  },
);

test('an export says how many cells it guarded', async () => {
  const { notes } = await written(() => pagesOf([done(0, '=A1', '-x')]));
  expect(notes).toEqual([expect.stringMatching(/^2 cells of the CSV got an apostrophe/)]);
});

test('numbers keep their digits and keys their order, and text that looks like a number is in quotes', async () => {
  const output =
    '{"9":-2.5e-9,"1":18446744073709551615,"c":{"$number":"-Infinity"},"d":2.0,"e":"1E4"}';
  expect(await csv({ ...done(0, -1, 0), output })).toBe(
    'index,input,"9","1",c,d,e\n0,-1,-2.5e-9,18446744073709551615,-Infinity,2.0,"1E4"\n',
  );
});

test('flattening gives each member of a nested value a column, and loses none', async () => {
  const row = done(0, {}, { a: { b: 1, c: [2, 3], d: {} }, 'a.b': 4 });
  const { bytes } = await written(() => pagesOf([row]), { flatten: true });
  expect(await joined(bytes)).toBe('index,a.b,a.c.0,a.c.1,a.d,output.a.b\n0,1,2,3,{},4\n');
});

test('a cell that a workbook cannot hold is refused before anything is written', async () => {
  const pages = () => pagesOf([done(0, {}, 'x'.repeat(40_000))]);
  await expect(written(pages, { writer: xlsxWriter() })).rejects.toThrow('40,000 characters');
});

test('a row that finishes between the two readings is given whole or not at all', async () => {
  const row = (index, output) => ({ index, input: '0', output, error: null });
  const failed = { ...row(3, null), error: { message: 'no column' } };
  const readings = [
    [row(0, '{"a":1}')],
    [row(0, '{"a":1}'), row(1, '{"a":2,"b":3}'), row(2, '4'), failed, row(4, '{"a":5}')],
  ];
  const text = await joined((await written(() => [readings.shift()])).bytes);
  expect(text).toBe('index,input,a\n0,0,1\n4,0,5\n');
});
