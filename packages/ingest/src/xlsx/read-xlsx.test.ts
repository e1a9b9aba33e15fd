import { expect, test } from 'vitest';
import { read, refusalOf } from '../testing/read.ts';
import { number, sheet, text, workbook } from '../testing/workbook.ts';

const formats = [14, 'dd/mm/yyyy hh:mm', 'h:mm', '000', '0.0%', '0 &quot;days&quot;'];
const strings = [
  '<r><t>Ri</t></r><r><rPr><b/></rPr><t>ch_x000D_\n&amp;</t></r><rPh><t>x</t></rPh>',
];
const table = (n: number) => sheet([[text('n')], [number(n)]]);
const withCell = (cell: string, options = {}) =>
  workbook({ Runs: sheet([[text('x')], [cell]]) }, { formats, strings, ...options });

test.each([
  [number('0.10000000000000001'), 0.1],
  [number('1E+20'), 1e20],
  [number(45306, 1), '2024-01-15'],
  [number(45306.75, 2), '2024-01-15T18:00:00'],
  [number(0.5, 3), '12:00:00'],
  [number(45306.75, 3), '2024-01-15T18:00:00'],
  [text('1E4'), '1E4'],
  [text('3.10'), '3.10'],
  ['<c><f>1-1</f><v>0</v></c>', 0],
  [number(7, 4), '007'],
  [number(0.12345, 5), 0.12345],
  [number(3, 6), 3],
  [text(' 12 '), 12],
  ['<c t="b"><v>1</v></c>', true],
  ['<c><f>6*7</f><v>42</v></c>', 42],
  ['<c t="str"><f>A1</f><v>x</v></c>', 'x'],
  ['<c t="s"><v>0</v></c>', 'Rich\n&'],
])('the cell %s gives %j', async (cell, x) => {
  expect(await read('a.xlsx', withCell(cell))).toEqual([{ x }]);
});

test('dates counted from 1904 give the same day', async () => {
  const book = withCell(number(43844, 1), { from1904: true });
  expect(await read('a.xlsx', book)).toEqual([{ x: '2024-01-15' }]);
});

test('a table is found under a merged title, with cells left out', async () => {
  const rows = [
    [text('Runs')],
    [],
    [text('a'), text('b'), text('c')],
    [number(1), '<c r="C4"><v>3</v></c>'],
    [number(4), number(5)],
  ];
  const merges = '<mergeCells><mergeCell ref="A1:C2"/></mergeCells>';
  expect(await read('a.xlsx', workbook({ Runs: sheet(rows, merges) }))).toEqual([
    { a: 1, b: null, c: 3 },
    { a: 4, b: 5, c: null },
  ]);
});

test('the sheet named inputs is read, or else the only one with a table', async () => {
  expect(await read('a.xlsx', workbook({ A: table(1), Inputs: table(2) }))).toEqual([{ n: 2 }]);
  const sheets = { Notes: table(1), Empty: sheet([]), Old: table(2), Runs: table(3) };
  expect(await read('a.xlsx', workbook(sheets, { hidden: 'Old' }))).toEqual([{ n: 3 }]);
  expect(await read('a.xlsx', workbook(sheets, { hidden: 'Old' }), { sheet: 'old' })).toEqual([
    { n: 2 },
  ]);
});

const merged = sheet([[text('n')], [number(1)]], '<mergeCell ref="A2:A3"/>');
test.each([
  [
    'two tables',
    workbook({ A: table(1), B: table(2) }),
    'several sheets ("A", "B"). Choose one with --sheet',
  ],
  ['an error', withCell('<c t="e"><v>#REF!</v></c>'), 'sheet "Runs", row 2, column "x": "#REF!"'],
  [
    'an unworked formula',
    withCell('<c><f>1+1</f></c>'),
    'row 2, column 1: the formula was never calculated',
  ],
  [
    'a placeholder for a formula',
    withCell('<c><f>1+1</f><v>0</v></c>', { fullCalcOnLoad: true }),
    'never calculated',
  ],
  ['merged tasks', workbook({ A: merged }), 'row 2, column 1: cells are merged'],
  ['a cell off the sheet', withCell('<c r="ZZZZZZ2"><v>1</v></c>'), 'not a readable XLSX'],
  ['its end missing', withCell(number(1)).slice(0, -40), 'not a readable XLSX'],
])('a workbook with %s is refused', async (_, book, message) => {
  expect(await refusalOf(read('a.xlsx', book))).toContain(message);
});

test('a workbook that unpacks to too much is refused', async () => {
  const book = withCell(text('x'.repeat(300_000)));
  expect(await refusalOf(read('a.xlsx', book, { fileBytes: 100_000 }))).toContain('fileBytes');
  expect(await refusalOf(read('a.xlsx', book, { inputBytes: 100 }))).toContain('inputBytes');
  const bomb = withCell(' '.repeat(17_000_000));
  expect(await refusalOf(read('a.xlsx', bomb))).toContain('300 times its size');
});

test('beside number cells, whole numbers in text cells are names, and fractions need --column', async () => {
  const book = (cell) =>
    workbook({
      A: sheet([
        [text('x'), text('n')],
        [text(cell), number(1)],
      ]),
    });
  expect(await read('a.xlsx', book('1200'))).toEqual([{ x: '1200', n: 1 }]);
  expect(await refusalOf(read('a.xlsx', book('0.5')))).toContain(
    'stored as text. Give --column x:text',
  );
});
