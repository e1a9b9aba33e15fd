// Text files that are lines of numbers, however they were saved.
import { readFile, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Refusal } from '@tabgrid/core';
import { type InputFile, openText, quote } from '@tabgrid/ingest';

const MAX_BYTES = 256 * 2 ** 20;
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);
const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

export interface Line {
  /** The file and the line, for a message. */
  readonly where: string;
  readonly cells: string[];
}

async function textOf(file: InputFile): Promise<string> {
  if ((await stat(file.path)).size > MAX_BYTES) {
    throw new Refusal(`${file.name} is over the limit of 256 MiB.`);
  }
  const bytes = await readFile(file.path);
  if (!bytes.subarray(0, 2).equals(GZIP_MAGIC)) return text((await openText(file))());
  try {
    return new TextDecoder().decode(gunzipSync(bytes, { maxOutputLength: MAX_BYTES }));
  } catch {
    throw new Refusal(`${file.name} is a damaged gzip file, or unpacks to more than 256 MiB.`);
  }
}

/** Where a line has several kinds, a comma is the least likely separator: it may be in a number. */
function cellsOf(line: string): string[] {
  const separator = [/[;|]/, /\t/, /(?<!,) +(?![ ,])/, /,/].find((kind) => kind.test(line));
  const cells = (separator ? line.split(separator) : [line]).flatMap((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim()
      .split(/\s+/),
  );
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** Skips blank lines, and those that match `comment`. */
export async function* readLines(file: InputFile, comment: RegExp): AsyncGenerator<Line> {
  for (const [at, line] of (await textOf(file)).split(/\r\n?|\n/).entries()) {
    const cells = comment.test(line.trim()) ? [] : cellsOf(line.trim());
    if (cells.length > 0) yield { where: `${file.name}, line ${at + 1}`, cells };
  }
}

export function numbersOf({ where, cells }: Line): number[] {
  return cells.map((cell, at) => {
    if (NUMBER.test(cell) && Number.isFinite(Number(cell))) return Number(cell);
    throw new Refusal(
      `${where}, value ${at + 1}: ${quote(cell)} is not a number. Write numbers like 1234.5, ` +
        'and remove any titles or labels.',
    );
  });
}
