import { cellsOf, tableRow } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { cellText, columnsOf, firstAxes, shortName } from './columns.ts';

const row = (input: unknown, output?: unknown) =>
  tableRow({ key: null, index: 0 }, cellsOf({ input, output }));

test('rows of different shapes share one set of columns, with the inputs first', () => {
  const columns = columnsOf([row({ a: 1 }, { fit: { r: 1 } }), row({ b: 2, a: 3 }, [4])]);
  expect(columns).toEqual(['input.a', 'input.b', 'output.fit.r', 'output']);
  expect(columns.map(shortName)).toEqual(['a', 'b', 'fit.r', 'value']);
});

test('a very wide row is cut, and the columns left out are counted', () => {
  const wide = row(Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`c${i}`, i])), 1);
  expect([columnsOf([wide]).length, wide.omitted]).toEqual([31, 70]);
});

test.each([
  [0, '0'],
  [false, 'false'],
  [null, 'null'],
  ['007', '007'],
  [0.1 + 0.2, '0.30000000000000004'],
  [[{ a: 1 }], '[{"a":1}]'],
  ['x'.repeat(201), `${'x'.repeat(200)}…`],
])('cell %# shows its value as it is, up to a length', (value, text) => {
  expect(cellText(row(value).cells.input)).toBe(text);
});

test('the first plot is of numbers that vary', () => {
  const rows = [1, 2].map((t) => row({ name: `run ${t}`, size: 8, t }, { ok: true, e: -t }));
  expect(firstAxes(rows)).toEqual({ x: 'input.t', y: 'output.e' });
});
