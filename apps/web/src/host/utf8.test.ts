import { expect, test } from 'vitest';
import { utf8Bytes } from './utf8.ts';

test.each(['', 'plain\x7f', 'caf\xe9', '\u20ac1', '\u{1f600}', 'half \ud83d'])(
  'the size of %j is that of its UTF-8',
  (text) => expect(utf8Bytes(text)).toBe(Buffer.byteLength(text)),
);
