import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { read, refusalOf } from './testing/read.ts';

test.each([
  ['utf8', 'Zoë 😀'],
  ['utf16le', 'Москва'],
  ['utf16be', 'Москва'],
  ['windows-1252', 'Größe 5 € Señor'],
])('a file in %s keeps its letters', async (encoding, word) => {
  const bytes = iconv.encode(`word,n\r\n${word},1\r\n`, encoding, { addBOM: true });
  expect(await read('a.csv', bytes)).toEqual([{ word, n: 1 }]);
});

test('an accent far down a Windows file is read right', async () => {
  const bytes = iconv.encode(`word\n${'plain\n'.repeat(20_000)}café\n`, 'windows-1252');
  expect((await read('a.csv', bytes)).at(-1)).toEqual({ word: 'café' });
});

test.each([
  ['windows-1251', 'Москва'],
  ['windows-1250', 'Dvořák'],
  ['windows-1254', 'Eskişehir'],
  ['macintosh', 'Müller'],
  ['shift_jis', '東京都のおおさかとさっぽろ'],
])('%s is never guessed at in silence, and is read when it is named', async (encoding, word) => {
  const bytes = iconv.encode(`word,n\n${word},1\n`, encoding);
  const notes = new Set();
  await read('a.csv', bytes, { notes }).catch(({ message }) => notes.add(message));
  expect([...notes].join()).toContain('--encoding');
  expect(await read('a.csv', bytes, { encoding })).toEqual([{ word, n: 1 }]);
});

test('a file that mixes two encodings is refused', async () => {
  const start = Buffer.from(`word\ncafé\n${'plain\n'.repeat(20_000)}`);
  const bytes = Buffer.concat([start, Buffer.from('café\n', 'latin1')]);
  expect(await refusalOf(read('a.csv', bytes))).toContain('is not all utf-8');
});
