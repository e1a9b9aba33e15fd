import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { Refusal } from '@tabgrid/core';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import type { InputFile } from './task-input.ts';

/** Only a certain guess at the encoding is used. A table has too little prose for a weaker one. */
const SURE_CONFIDENCE = 100;

/** Opens a text file. Each call of the result reads it anew, in pieces, with `\n` line ends. */
export async function openText(file: InputFile): Promise<() => AsyncGenerator<string>> {
  const encoding = await encodingOf(file);
  return async function* () {
    const decoder = iconv.getDecoder(encoding);
    let endedInReturn = false;
    for await (const bytes of createReadStream(file.path)) {
      const text = decoder.write(bytes);
      yield text.slice(endedInReturn && text[0] === '\n' ? 1 : 0).replace(/\r\n?/g, '\n');
      endedInReturn = text.endsWith('\r');
    }
    yield decoder.end() ?? '';
  };
}

async function encodingOf(file: InputFile): Promise<string> {
  const sample = await sampleUnlessUtf8(file.path);
  if (!sample) return 'utf8';
  const [best] = analyse(sample);
  if (best && best.confidence >= SURE_CONFIDENCE && best.name !== 'UTF-8') {
    if (iconv.encodingExists(best.name)) return best.name;
  }
  if (isWestern(iconv.decode(sample, 'windows-1252'))) return 'windows-1252';
  throw new Refusal(
    `${file.name} is not UTF-8 text, and its encoding is unclear. Save it as UTF-8 ` +
      '("CSV UTF-8" in Excel). A workbook must have a name that ends in .xlsx.',
  );
}

/** Other code pages, read as Windows-1252, give runs of accents, rare letters or stray symbols. */
function isWestern(text: string): boolean {
  const runs = /\P{ASCII}{3}|[ÂÃø]\P{ASCII}/u;
  const strays = /[^\P{Cc}\t\r\n]|[\ufffdýÝþÞðÐŸŽ]|õ[^e]|[ìù¹³¾¿]\p{L}|\p{Ll}[ŠŒšˆ‡]/u;
  return !runs.test(text) && !strays.test(text);
}

/** Returns nothing for a UTF-8 file. For any other, it returns the first piece that is not ASCII. */
async function sampleUnlessUtf8(path: string): Promise<Buffer | undefined> {
  const utf8 = new TextDecoder('utf-8', { fatal: true });
  const decodes = (bytes?: Buffer): boolean => {
    try {
      utf8.decode(bytes, { stream: bytes !== undefined });
      return true;
    } catch {
      return false;
    }
  };
  let sample: Buffer | undefined;
  for await (const bytes of createReadStream(path)) {
    if (!isAscii(bytes)) sample ??= bytes;
    if (!decodes(bytes)) return sample;
  }
  return decodes() ? undefined : sample;
}
