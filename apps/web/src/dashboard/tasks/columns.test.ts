import { expect, test } from 'vitest';
import { cellsOf, cellText, columnsOf } from './columns.ts';

test('rows of different shapes share one set of columns', () => {
  const rows = [{ a: 1 }, { b: 2, a: 3 }, [4], null].map(cellsOf);
  expect(columnsOf(rows)).toEqual({ names: ['a', 'b', ''], omitted: 0 });
});

test('a column named like a built-in property is empty in rows that lack it', () => {
  expect(cellText(cellsOf({ a: 1 }).get('constructor'))).toBe('');
});

test('a very wide row is cut, and the columns left out are counted', () => {
  const wide = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`c${i}`, i]));
  const { names, omitted } = columnsOf([cellsOf(wide)]);
  expect([names.length, omitted]).toEqual([30, 70]);
});

test.each([
  [0, '0'],
  [false, 'false'],
  [null, 'null'],
  ['007', '007'],
  [0.1 + 0.2, '0.30000000000000004'],
  [{ a: [1] }, '{"a":[1]}'],
  ['x'.repeat(201), `${'x'.repeat(200)}…`],
])('cell %# shows its value as it is, up to a length', (value, text) => {
  expect(cellText(value)).toBe(text);
});
