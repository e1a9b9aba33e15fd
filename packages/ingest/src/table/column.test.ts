import { expect, test } from 'vitest';
import { fileBatches, read, refusalOf } from '../testing/read.ts';

async function column(separator: string, cells: string[], name = 'x') {
  const lines = cells.map(
    (cell) => `k${separator}${cell.includes(separator) ? `"${cell}"` : cell}`,
  );
  const rows = await read('a.csv', [`key${separator}${name}`, ...lines].join('\n'));
  return rows.map((row) => row[name]);
}

test.each([
  [',', ['1', '-2.5', '1E+06', '.5', '+3', '−4', '１２'], [1, -2.5, 1e6, 0.5, 3, -4, 12]],
  [',', ['1', '', 'NA'], [1, null, null]],
  [',', ['12', '007'], ['12', '007']],
  [',', ['12', '9007199254740993'], [12, 9007199254740993n]],
  [',', ['5', 'None', '.', '<NA>'], [5, null, null, null]],
  [',', ['0.5', 'Inf', '-inf', 'NaN'], [0.5, Infinity, -Infinity, Number.NaN]],
  [',', ['2.50', '1e6'], [2.5, 1e6]],
  [',', ['1E4', '0E7'], ['1E4', '0E7']],
  [',', ['1,2,3', '4,5', '6'], ['1,2,3', '4,5', '6']],
  [',', ['12,000', '1,234'], [12000, 1234]],
  [',', ['1', '2', 'X'], ['1', '2', 'X']],
  [',', ['NA', 'DE', ''], ['NA', 'DE', null]],
  [',', ['TRUE', 'false'], [true, false]],
  [',', ['1.234', '2.500'], [1.234, 2.5]],
  [',', ['1,234', '1,234.5'], [1234, 1234.5]],
  [';', ['1.234', '1.234,5', '1\u00a0000'], [1234, 1234.5, 1000]],
  [';', ['1.234', '0.5'], [1.234, 0.5]],
  [';', ['192.168.100.200'], ['192.168.100.200']],
  ['\t', ['1.234'], [1.234]],
  ['\t', ['0,125'], [0.125]],
  [',', ['01/02/2024', '31/01/2024'], ['2024-02-01', '2024-01-31']],
  [',', ['1/2/2024', '1/31/2024'], ['2024-01-02', '2024-01-31']],
  [',', ['01.02.2024', '3 Mar 2024'], ['2024-02-01', '2024-03-03']],
  [',', ['31/02/2024'], ['31/02/2024']],
  [',', ['e\u0301\u00a0x'], ['é x']],
])('between %j, the cells %j give %o', async (separator, cells, values) => {
  expect(await column(separator, cells)).toEqual(values);
});

test('one column settles what a separator means in another', async () => {
  expect(await read('a.tsv', 'a\tb\n1.234.567\t0,5\n')).toEqual([{ a: 1234567, b: 0.5 }]);
  expect(await read('a.tsv', 'a\tb\n1.200.300\t1.234\n')).toEqual([{ a: '1.200.300', b: 1.234 }]);
  expect(await read('a.csv', 'a;b\n1.234;0,5\n')).toEqual([{ a: 1234, b: 0.5 }]);
  expect(await read('a.csv', 'a;b\n1.234;0.5\n')).toEqual([{ a: 1.234, b: 0.5 }]);
});

test.each([
  [';', '1.234', 'decimals or thousands'],
  [';', '1,234', 'decimals or thousands'],
  [',', '1,234', 'decimals or thousands'],
  [',', '1,5', 'decimal comma, or a list'],
  [',', '100,200,300', 'or be a list'],
  [',', '#DIV/0!', 'spreadsheet error'],
  ...['(4)', '4-', '25%', '<5', '5 kg', '1e999'].map((cell) => [
    ',',
    cell,
    'text in a column of numbers',
  ]),
])('between %j, %j among numbers is refused', async (separator, cell, cause) => {
  const message = await refusalOf(column(separator, ['1', cell, '2']));
  expect(message).toContain(`row 3, column "x": "${cell}"`);
  expect(message).toContain(cause);
  if (cell[0] !== '#') expect(message).toContain('--column x:text');
});

test('one slip among hundreds of numbers is refused', async () => {
  const message = await refusalOf(column(',', [...Array(200).fill('10'), '1O', '10']));
  expect(message).toContain('row 202, column "x": "1O"');
});

test('dates that could be read two ways are refused', async () => {
  expect(await refusalOf(column(',', ['01/02/2024']))).toContain('the day or the month first');
  expect(await refusalOf(column(',', ['45306'], 'date'))).toContain('code for a date');
});

test.each([
  ['"v","n"\n"3.10",5\n"12",6\n', ['3.10', '12']],
  ['"v","n"\n"TRUE",5\n"",6\n"NA",7\nNA,8\n', ['TRUE', '', 'NA', null]],
  ['v,n\n3.9,5\n"3.10",6\n', ['3.9', '3.10']],
  ['"v","n"\n"2.50","5"\n"3.75","6"\n', [2.5, 3.75]],
  ['v\trate\n12,3\t0.5\n20,1\t0.25\n', ['12,3', '20,1']],
  ['version\n3.9\n3.10\n', ['3.9', '3.10']],
])('the first column of %j is %j', async (content, values) => {
  expect((await read('a.txt', content)).map((row) => Object.values(row)[0])).toEqual(values);
});

test.each([
  ['v\n3.1\n3.10\n', '"3.10" and "3.1" would be one number', ['3.1', '3.10'], [3.1, 3.1]],
  ['"v"\n"1E4"\n"2E3"\n', 'may be text', ['1E4', '2E3'], [1e4, 2e3]],
  ['v\tn\n12,3\t1\n20,10\t2\n', 'or a list', ['12,3', '20,10'], [12.3, 20.1]],
  ['v;n\n1,5;0.5\n2,5;1.5\n', 'or a list', ['1,5', '2,5'], [1.5, 2.5]],
  ['v;n\n1.234;1\n2.500;2\n', 'decimals or thousands', ['1.234', '2.500'], [1.234, 2.5]],
])('%j is refused until --column settles it', async (content, cause, texts, numbers) => {
  const message = await refusalOf(read('a.txt', content));
  expect(message).toContain(cause);
  expect(message).toContain('--column v:text');
  const as = async (type) =>
    (await read('a.txt', content, { columns: { v: type } })).map(({ v }) => v);
  expect(await as('text')).toEqual(texts);
  expect(await as('number')).toEqual(numbers);
});

test('each type reads its cells', async () => {
  const columns = { a: 'integer', b: 'integer', c: 'number', d: 'boolean', e: 'json' };
  const [[{ json }]] = await fileBatches('a.csv', 'a,b,c,d,e\n007,"1,234",5,yes,"[1.0,NaN]"\n', {
    columns,
  });
  expect(json).toBe('{"a":7,"b":1234,"c":5.0,"d":true,"e":[1.0,{"$number":"NaN"}]}');
});

test('a column with a fraction is written as floats, and one of whole numbers as integers', async () => {
  const batches = await fileBatches('a.csv', 'x,n\n1,1.0\n0.5,1e6\n');
  expect(batches.flat().map(({ json }) => json)).toEqual([
    '{"x":1.0,"n":1}',
    '{"x":0.5,"n":1000000}',
  ]);
});
