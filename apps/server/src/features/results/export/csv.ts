import { isNumeric, isParent, showValue, type Written, writeValue } from '@tabgrid/core';
import { stringify } from 'csv-stringify/sync';
import type { Sheet, SheetCell, SheetWriter } from './sheet.ts';

/**
 * Where a spreadsheet would see a formula start, and the rest of that cell. One set to split on
 * semicolons or tabs ignores the quotes of a comma-separated file, so for it a cell also starts
 * after those and after a line break.
 */
const FORMULA = /(?<=^|[;\t\r\n])[ "\u00a0]*[=+\-@＝＋－＠][^;\t\r\n]*/g;
const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** A signed number is no formula, and signs with no letter or digit, such as `+/-`, have nothing to run. */
function mightRun(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text) && !NUMBER.test(text.trim());
}

/** An apostrophe stops a spreadsheet from running text. */
function guarded(text: string): string {
  return text.replace(FORMULA, (cell) => (mightRun(cell) ? `'${cell}` : cell));
}

function textOf(cell: Written): string | undefined {
  if (typeof cell === 'string') return cell;
  return isParent(cell) ? writeValue(cell) : undefined;
}

/** Text that looks like a number is put in quotes, which is all that CSV can say of a type. */
function fieldOf(cell: SheetCell): { value: string; quoted?: boolean } | undefined {
  if (cell === undefined || cell === null) return undefined;
  if (isNumeric(cell) || typeof cell === 'boolean') return { value: showValue(cell) };
  const value = guarded(textOf(cell) ?? '');
  return { value, quoted: NUMBER.test(value) || /[;\t\r]|^ | $/.test(value) };
}

function linesOf(rows: SheetCell[][]): string {
  return stringify(
    rows.map((cells) => cells.map(fieldOf)),
    { cast: { object: (field) => field as { value: string } } },
  );
}

/** `withMark` starts the file with a byte-order mark, without which Excel garbles accents. */
export function csvWriter(withMark = false): SheetWriter {
  let count = 0;
  function see(cell: Written): void {
    const text = textOf(cell);
    if (text !== undefined && guarded(text) !== text) count++;
  }
  async function* bytesOf({ header, pages }: Sheet): AsyncGenerator<string> {
    yield (withMark ? '\ufeff' : '') + linesOf([header]);
    for await (const rows of pages) if (rows.length > 0) yield linesOf(rows);
  }
  return {
    see,
    write(sheet) {
      for (const name of sheet.header) see(name);
      const note =
        `${count.toLocaleString('en-US')} cell${count === 1 ? '' : 's'} of the CSV got an apostrophe, so that a ` +
        'spreadsheet will not run the text as a formula. The other formats keep such text as it is.';
      return { notes: count > 0 ? [note] : [], bytes: bytesOf(sheet) };
    },
  };
}
