import { createReadStream } from 'node:fs';
import { Refusal } from '@tabgrid/core';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import type { InputFile } from './task-input.ts';

/** Below this, chardet's guess at a code page is often wrong, and would garble names silently. */
const SURE_CONFIDENCE = 80;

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
  const sample = await firstBytesOutsideUtf8(file.path);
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

/** Other scripts and UTF-8, when read as Windows-1252, give runs of accents or stray symbols. */
function isWestern(text: string): boolean {
  return !/\P{ASCII}{3}|[ÂÃ]\P{ASCII}|[^\P{Cc}\t\r\n]|\ufffd|\p{L}[¹³¾¿]\p{L}/u.test(text);
}

async function firstBytesOutsideUtf8(path: string): Promise<Buffer | undefined> {
  const utf8 = new TextDecoder('utf-8', { fatal: true });
  let bytes: Buffer | undefined;
  for await (bytes of createReadStream(path)) {
    if (throws(() => utf8.decode(bytes, { stream: true }))) return bytes;
  }
  return throws(() => utf8.decode()) ? bytes : undefined;
}

function throws(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}
