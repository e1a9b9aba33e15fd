import { expect, test } from 'vitest';
import { readStdout } from './stdout.ts';

const read = (text) => readStdout(new TextEncoder().encode(text));

test.each([
  ['{"a": [1, 2.5e-3, true]}\n', { a: [1, 0.0025, true] }],
  ['42\n', 42],
  ['[9007199254740991, 9007199254740993]', [9007199254740991, '9007199254740993']],
  ['{"n": -18446744073709551615, "x": 1e999}', { n: '-18446744073709551615', x: '1e999' }],
  ['["\\"99999999999999999999\\\\", 1e30]', ['"99999999999999999999\\', 1e30]],
])('JSON is parsed, and no whole number is changed: %s', (text, value) => {
  expect(read(text)).toEqual(value);
});

test.each(['', '007\n', ' 1 2\r\n\n', '{"x": nan}', '\ufeffnaïve', '{99999999999999999999: 1}'])(
  'anything else is kept exactly: %j',
  (text) => expect(read(text)).toBe(text),
);

test('bytes that are not text are refused', () => {
  expect(() => readStdout(Uint8Array.of(0xff, 0))).toThrow(/not UTF-8.*out\//);
});
