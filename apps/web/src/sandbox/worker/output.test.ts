import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeOutput } from './output.ts';

const limits = { outputBytes: 100_000, nestingDepth: 64 };
const cycle = { next: {} };
cycle.next = cycle;

test('any JSON value is written so that it reads back the same', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(JSON.parse(encodeOutput(value, limits))).toEqual(value);
    }),
    { seed: 1 },
  );
  expect(encodeOutput([-0, Number.NaN, 2n ** 64n, 2 ** 64], limits)).toBe(
    '[-0.0,{"$number":"NaN"},18446744073709551616,1.8446744073709552e+19]',
  );
});

test.each([
  [{ spins: new Int8Array(1) }, 'output.spins is an Int8Array'],
  [{ best: undefined }, 'output.best is undefined'],
  [new Array(1), 'output[0] is undefined'],
  [new Map(), 'output is a Map'],
  [{ at: new Date(0) }, 'output.at is a Date'],
  [{ f() {} }, 'output.f is a function'],
  [{ late: Promise.resolve() }, 'output.late is a Promise'],
  [cycle, 'output.next is a cycle'],
  [undefined, 'the app returned nothing'],
])('a value that JSON would change is named with its path (%#)', (value, message) => {
  expect(() => encodeOutput(value, limits)).toThrow(message);
});

test('an object that appears twice is not a cycle', () => {
  const point = { x: 1 };
  expect(encodeOutput([point, point], limits)).toBe('[{"x":1},{"x":1}]');
});

test('an output may reach a limit, and past it is refused by its name', () => {
  const tight = { outputBytes: 7, nestingDepth: 2 };
  expect(encodeOutput([[123]], tight)).toBe('[[123]]');
  expect(() => encodeOutput([[1234]], tight)).toThrow('outputBytes (7)');
  expect(() => encodeOutput([[[]]], tight)).toThrow('nestingDepth (2)');
});

test('an output of astronomical size is refused without being written', () => {
  let doubled = [];
  for (let i = 0; i < 60; i++) doubled = [doubled, doubled];
  expect(() => encodeOutput(doubled, limits)).toThrow('outputBytes');
});
