import { expect, test } from 'vitest';
import { axisOf, valuesOf } from './scales.ts';

function labels(cells, isLog = false) {
  const { ticks, tickFormat } = axisOf('x', valuesOf(cells, isLog), isLog, 6).options;
  return ticks.map(tickFormat);
}

test('log ticks are numbers at any size', () => {
  expect(labels([1e-25, 1e-22], true)).toEqual(['1e-25', '1e-24', '1e-23', '1e-22']);
  expect(labels([1, 10], true)).toEqual(['1', '2', '5', '10']);
});

test.each([1e-9, 1e-13, 1e-15])('values %d apart have ticks that differ', (gap) => {
  const shown = labels([1, 1 + 4 * gap]);
  expect(new Set(shown).size).toBe(shown.length);
  expect(shown.length).toBeGreaterThan(1);
});

test('a time with no zone is read as it is written', () => {
  const read = valuesOf(['2031-03-04', '2031-03-04 09:30', '2031-03-04T09:30:00+01:00', 'soon']);
  expect(read.map((date) => date?.toISOString().slice(11, 16))).toEqual([
    '00:00',
    '09:30',
    '08:30',
    undefined,
  ]);
});
