import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inOrder } from './ordered.ts';
import { readValue, readWritten } from './read.ts';
import { showInLines, writeValue } from './write.ts';

const key = fc.oneof(
  fc.string(),
  fc.nat(50).map(String),
  fc.constantFrom('$number', '$$number', '__proto__'),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.double(),
    fc.bigInt({ min: 2n ** 53n, max: 10n ** 40n }),
    fc.string({ unit: 'binary' }),
    fc.constantFrom(null, true, 'NaN', '-Infinity'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc
      .uniqueArray(fc.tuple(key, tie('value')), { selector: ([name]) => name, maxLength: 3 })
      .map(inOrder),
  ),
}));

/** Makes the order of keys count in a comparison. */
const listed = (each) =>
  typeof each === 'object' && each
    ? Object.entries(each).map(([name, inner]) => [name, listed(inner)])
    : each;

test('any value is written as valid JSON, and read back the same and in order', () => {
  fc.assert(
    fc.property(value, (given) => {
      const text = writeValue(given);
      JSON.parse(text);
      expect(listed(readValue(text))).toEqual(listed(given));
      expect(writeValue(readWritten(text))).toBe(text);
    }),
    { seed: 1, numRuns: 3_000 },
  );
});

test('exactly the texts that JSON.parse takes are read', () => {
  const pieces = fc.constantFrom(...'{ } [ ] , : " \\ 0 1 - . e a null NaN'.split(' '), ' ', '"a"');
  const works = (parse, text) => {
    try {
      parse(text);
      return true;
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 7 }), (parts) => {
      const text = parts.join('');
      expect(works(readWritten, text)).toBe(works(JSON.parse, text));
    }),
    { seed: 1, numRuns: 30_000 },
  );
});

test('numbers keep their spelling', () => {
  const text = '[2.0,1E4,0.1428571428571428571428571,-0,18446744073709551615]';
  expect(writeValue(readWritten(text))).toBe(text);
});

test('an ordered object keeps its order as it changes', () => {
  const object = readValue('{"40":1,"7":2,"12":3}');
  object[1] = 4;
  delete object[7];
  expect(JSON.stringify(object)).toBe('{"40":1,"12":3,"1":4}');
});

test('people are shown NaN as a word, and long values in lines', () => {
  const long = 'x'.repeat(80);
  expect(showInLines({ a: [Number.NaN], b: long })).toBe(`{\n  "a": [NaN],\n  "b": "${long}"\n}`);
});
