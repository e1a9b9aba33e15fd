import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { defaultLimits, Refusal } from '@tabgrid/core';
import iconv from 'iconv-lite';
import { Rules } from './rules.ts';
import { type InputFile, quote } from './task-input.ts';

/** A table has too little prose to tell one Latin code page from another, so only one is listed. */
const ENCODINGS = ['UTF-8', 'UTF-16', 'Windows-1252', 'Windows-1251', 'cp932', 'GB18030', 'cp949'];
/** The detector's own threshold. Windows-1252 needs none, since it is what Excel usually writes. */
const SURE = 0.2;

export const GZIP_ENDING = /\.gz$/i;

async function* bytesOf({ name, path }: InputFile, { limits }: Rules): AsyncGenerator<Buffer> {
  const stored = createReadStream(path);
  if (!GZIP_ENDING.test(name)) return yield* stored;
  let sizeBytes = 0;
  try {
    for await (const bytes of pipeline(stored, createGunzip({ chunkSize: 65_536 }), () => {})) {
      sizeBytes += bytes.length;
      if (sizeBytes > limits.fileBytes) {
        throw Refusal.overLimit(`${name}: its unpacked size`, 'fileBytes', limits.fileBytes);
      }
      yield bytes;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw new Refusal(`${name} is not a gzip file, or is damaged or cut short.`);
  }
}

/** The detector is shown the first piece that is not ASCII, since only that can tell it anything. */
async function encodingOf(file: InputFile, rules: Rules): Promise<string> {
  for await (const sample of bytesOf(file, rules)) {
    if (isAscii(sample)) continue;
    const { detect } = await import('jschardet');
    const { encoding, confidence } = detect(sample, { detectEncodings: ENCODINGS });
    if (!encoding || /^utf|1252$/i.test(encoding) || confidence >= SURE) return encoding ?? 'utf-8';
    throw new Refusal(
      `${file.name} is not UTF-8. Give --encoding ${encoding} or --encoding Windows-1252, whichever it is, or save it as UTF-8.`,
    );
  }
  return 'utf-8';
}

/** Opens a text file. Each call of the result reads it anew, in pieces, with `\n` line ends. */
export async function openText(
  file: InputFile,
  rules = new Rules({}, defaultLimits),
): Promise<() => AsyncGenerator<string>> {
  const given = rules.wishes.encoding;
  const encoding: string = given ?? (await encodingOf(file, rules));
  if (!iconv.encodingExists(encoding) || /^(?:hex|base64)$/i.test(encoding)) {
    throw new Refusal(
      `--encoding ${quote(given ?? '')} is not known. Give a name such as windows-1250.`,
    );
  }
  const isUnicode = /^utf/i.test(encoding);
  let isSettled = given !== undefined || isUnicode;

  function checked(text: string): string {
    // A file in Unicode may hold this character, but only the scientist can know that it does.
    if (text.includes('\ufffd') && !(given && isUnicode)) {
      throw new Refusal(
        `${file.name} is not all ${encoding} text. Name its encoding with --encoding, or save it ` +
          'as UTF-8 ("CSV UTF-8" in Excel). A workbook must have a name that ends in .xlsx.',
      );
    }
    const word = isSettled ? undefined : /\w{0,20}\P{ASCII}[\p{L}\d]{0,20}/u.exec(text)?.[0];
    if (word) {
      rules.note(
        `${file.name} was read as ${encoding}, with ${quote(word)} in it. If that is wrong, give --encoding.`,
      );
      isSettled = true;
    }
    return text;
  }

  return async function* () {
    const decoder = iconv.getDecoder(encoding);
    let endedInReturn = false;
    for await (const bytes of bytesOf(file, rules)) {
      const text = checked(decoder.write(bytes));
      yield text.slice(endedInReturn && text[0] === '\n' ? 1 : 0).replace(/\r\n?/g, '\n');
      endedInReturn = text.endsWith('\r');
    }
    yield checked(decoder.end() ?? '').replace(/\r\n?/g, '\n');
  };
}
