import { expect, test } from 'vitest';
import { printable } from './terminal.ts';

test.each([
  ['colours', '\x1b[31mred\x1b[0m', 'red'],
  ['a one-byte escape', 'a\x9b2Jb', 'ab'],
  ['overwriting', 'ok\rno\b', 'ok\ufffdno\ufffd'],
  ['a reversal', 'a\u202eb', 'a\ufffdb'],
  ['nothing of plain text', 'π\t1\r\n😀\n', 'π\t1\n😀\n'],
])('printable removes %s', (_, text, expected) => {
  expect(printable(text)).toBe(expected);
});
