import { expect, test } from 'vitest';
import { readStdout } from './stdout.ts';

const read = (text) => readStdout(new TextEncoder().encode(text));

test.each([
  ['{"a": [1, 2.5e-3, true]}\n', '{"a":[1,2.5e-3,true]}'],
  ['42\n', '42'],
  ['0.500000\n', '0.500000'],
  [
    '{"9": -18446744073709551615, "1": 0.14285714285714285714285}',
    '{"9":-18446744073709551615,"1":0.14285714285714285714285}',
  ],
  [
    '{"mean": -nan, "log": -inf, "nan": 0}',
    '{"mean":{"$number":"NaN"},"log":{"$number":"-Infinity"},"nan":0}',
  ],
])('JSON is a value, with every digit and in its order: %s', (text, json) => {
  expect(read(text)).toBe(json);
});

test.each([
  '',
  '007\n',
  ' 1 2\r\n\n',
  '131e10\n',
  '0.1428571428571428571428571428571428571428\n',
  '{"a": 1, "a": 2}',
  'information',
  '\ufeffnaïve',
  '{99999999999999999999: 1}',
])('anything else is kept exactly: %j', (text) => expect(JSON.parse(read(text))).toBe(text));

test('bytes that are not text are refused', () => {
  expect(() => readStdout(Uint8Array.of(0xff, 0))).toThrow(/not UTF-8.*--stdout/);
});
