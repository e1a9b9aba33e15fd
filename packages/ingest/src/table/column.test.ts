import { expect, test } from 'vitest';
import { read, refusalOf } from '../testing/read.ts';

async function column(separator: string, cells: string[], name = 'x') {
  const lines = cells.map((cell) => `k${separator}"${cell}"`);
  const rows = await read('a.csv', [`key${separator}${name}`, ...lines].join('\n'));
  return rows.map((row) => row[name]);
}

test.each([
  [',', ['1', '-2.5', '1E+06', '.5', '+3', '−4', '１２'], [1, -2.5, 1e6, 0.5, 3, -4, 12]],
  [',', ['1', '', 'NA'], [1, null, null]],
  [',', ['12', '007'], ['12', '007']],
  [',', ['12', '9007199254740993'], ['12', '9007199254740993']],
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
])('between %j, the cells %j give %j', async (separator, cells, values) => {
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
  [',', '1,5', 'decimals or thousands'],
  [',', '#DIV/0!', 'spreadsheet error'],
  ...['NaN', '-inf', '(4)', '4-', '25%', '<5', '5 kg', '1e999'].map((cell) => [
    ',',
    cell,
    'text in a column of numbers',
  ]),
])('between %j, %j among numbers is refused', async (separator, cell, cause) => {
  const message = await refusalOf(column(separator, ['1', cell, '2']));
  expect(message).toContain(`row 3, column "x": "${cell}"`);
  expect(message).toContain(cause);
});

test('one slip among hundreds of numbers is refused', async () => {
  const message = await refusalOf(column(',', [...Array(200).fill('10'), '1O', '10']));
  expect(message).toContain('row 202, column "x": "1O"');
});

test('dates that could be read two ways are refused', async () => {
  expect(await refusalOf(column(',', ['01/02/2024']))).toContain('the day or the month first');
  expect(await refusalOf(column(',', ['45306'], 'date'))).toContain('code for a date');
});
