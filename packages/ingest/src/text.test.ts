import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { read, refusalOf } from './testing/read.ts';

test.each([
  ['utf8', 'Zoë 😀'],
  ['utf16le', 'Москва'],
  ['utf16be', 'Москва'],
  ['windows-1252', 'Größe 5 € Señor'],
  ['shift_jis', '東京都のおおさかとさっぽろ'],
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
  ['windows-1250', 'Wałęsa'],
  ['windows-1254', 'Eskişehir'],
  ['macintosh', 'Müller'],
])('too little %s to be sure of is refused, not garbled: %s', async (encoding, word) => {
  const bytes = iconv.encode(`word,n\n${word},1\n`, encoding);
  expect(await refusalOf(read('a.csv', bytes))).toContain('Save it as UTF-8');
});

test('a file that mixes two encodings is refused', async () => {
  const start = Buffer.from(`word\ncafé\n${'plain\n'.repeat(20_000)}`);
  const bytes = Buffer.concat([start, Buffer.from('café\n', 'latin1')]);
  expect(await refusalOf(read('a.csv', bytes))).toContain('Save it as UTF-8');
});
