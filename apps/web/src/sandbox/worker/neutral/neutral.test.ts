import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseDate } from './date-text.ts';
import { fixMath } from './math.ts';
import { inRadix, parseLong } from './radix.ts';
import { sortInPlace } from './sorting.ts';

const LIBM = vi.hoisted(() => new URL('libm.wasm', import.meta.url));
vi.mock('./libm.wasm', async () => ({ default: (await import('node:fs')).readFileSync(LIBM) }));

test('the module behind Math is the one that hosts have always had', () => {
  expect(createHash('sha256').update(readFileSync(LIBM)).digest('hex')).toBe(
    '88ff2412ff97cdc7a6f145060fd974795083ca8a799eb8d12d9a0ab144157225',
  );
});

test("Math has the language's special cases, and is otherwise within a few bits of Node's", () => {
  const original = Object.getOwnPropertyDescriptors(Math);
  fixMath();
  const replaced = Object.keys(original).filter((name) => Math[name] !== original[name].value);
  const ours = Object.fromEntries(replaced.map((name) => [name, Math[name]]));
  Object.defineProperties(Math, original);
  expect(replaced).toHaveLength(22);

  const values = [NaN, 0, -0, 1, -1, 2, -3, 0.5, -0.3, 1e-310, 700.1, 1e300, Infinity, -Infinity];
  for (const name of replaced) {
    for (const args of [[], ...values.flatMap((x) => values.map((y) => [x, y])), ['8', null]]) {
      const [got, wanted] = [ours[name](...args), Math[name](...args)];
      if (!wanted || !Number.isFinite(wanted)) expect(got, `${name}(${args})`).toBe(wanted);
      else expect(got / wanted, `${name}(${args})`).toBeCloseTo(1, 12);
    }
  }
  expect([ours.hypot(2, 3, 6), ours.pow(10, 22), ours.log10(1000)]).toEqual([7, 1e22, 3]);
  expect([
    ours.hypot(1, 1, 1, 1),
    ours.hypot(3e300, 4e300, 0),
    ours.hypot(NaN, 1, -Infinity),
  ]).toEqual([2, 5e300, Infinity]);
});

test.each([
  '2024',
  '2024-03',
  '2024-03-01',
  '2024-02-30',
  '0050-03-01',
  '-000001-03-01T00:00:00Z',
  '+275760-09-13T00:00:00.000Z',
  '+275760-09-13T00:00:00.001Z',
  '2024-03-01T10:00',
  '2024-03-01T24:00:00',
  '2024-03-01T10:00:05.1234567+05:30',
  '2024-03-01 10:00:05 -0800',
  '2024-03-01 10:00:05+02',
  '2024-03-01 9:05 UTC',
  '2024-3-1',
  '2024/03/01 10:00',
  '2024.03.01',
  '3/1/2024',
  '03-01-2024',
  '3/1/24, 12:05:00 AM',
  '3/1/99 12:05 pm',
  'March 1, 2024',
  'Sept 1 2024 10:00 PM EST',
  '1 Mar 2024',
  '01-Mar-2024',
  '2024 Mar 1',
  'March 2024',
  'Mar 1, 2024 UTC',
  'Mar 1 2024 GMT+0100',
  'Fri, 01 Mar 2024 10:00:00 GMT',
  'Fri Mar 01 2024 10:00:00 GMT-0500 (Eastern Standard Time)',
  'Fri Mar  1 10:00:00 2024',
  'Fri Mar 01 10:00:00 UTC 2024',
  '13/1/2024',
  '2024-13-01',
  '2024-03-01T25:00',
  '20240301',
  'yesterday',
  '',
])('the date "%s" is read as Node reads it in UTC', (text) => {
  vi.stubEnv('TZ', 'UTC');
  expect(parseDate(text)).toBe(Date.parse(text));
  vi.unstubAllEnvs();
});

test('every date is read back from what it writes', () => {
  const dates = fc.date({ min: new Date('0100-01-01'), noInvalidDate: true });
  const property = fc.property(dates, (date) => {
    expect(parseDate(date.toISOString())).toBe(+date);
    expect(parseDate(date.toUTCString())).toBe(date.setUTCMilliseconds(0));
  });
  fc.assert(property, { seed: 1 });
});

test("a fraction has Node's digits in any radix", () => {
  const numbers = fc.double({ min: -1e15, max: 1e15, noNaN: true }).filter((x) => x !== 0);
  const property = fc.property(numbers, fc.constantFrom(2, 3, 16, 36), (value, radix) => {
    expect(inRadix(value, radix)).toBe(value.toString(radix));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a long number in any radix is read as the nearest double', () => {
  const property = fc.property(fc.bigInt(), fc.integer({ min: 2, max: 36 }), (value, radix) => {
    expect(parseLong(` ${value.toString(radix).toUpperCase()}.5`, radix)).toBe(Number(value));
  });
  fc.assert(property, { seed: 1 });
});

test('a sound comparator sorts as it does in Node, with ties, holes and undefined', () => {
  const items = fc.option(fc.record({ key: fc.nat(5), id: fc.nat() }), { nil: undefined });
  const property = fc.property(fc.sparseArray(items, { maxLength: 80, size: 'max' }), (list) => {
    const byKey = (a, b) => a.key - b.key;
    expect(sortInPlace(list.slice(), byKey)).toStrictEqual(list.slice().sort(byKey));
  });
  fc.assert(property, { seed: 1 });
});
