import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  isNumeric,
  isParent,
  isSpelledWhole,
  Refusal,
  showValue,
  significantDigits,
  writeValue,
} from '@tabgrid/core';
import type { Sheet, SheetCell, SheetWriter } from './sheet.ts';

// Excel's own limits.
const MAX_ROWS = 1_048_576;
const MAX_CHARACTERS = 32_767;
const SHOWN_DIGITS = 15;
const DOUBLE_DIGITS = 17;

/** A workbook has no NaN, and Excel would round a long whole number, so those are written as text. */
function plainOf(cell: SheetCell): string | number | boolean | null {
  if (isParent(cell)) return writeValue(cell);
  if (!isNumeric(cell)) return (cell as string | boolean | undefined) ?? null;
  const text = showValue(cell);
  const fits = isSpelledWhole(cell)
    ? text.replace('-', '').length <= SHOWN_DIGITS
    : Number.isFinite(Number(cell)) && significantDigits(cell).length <= DOUBLE_DIGITS;
  return fits ? Number(cell) : text;
}

/** XML cannot hold these characters, and a workbook writes each as `_xHHHH_`. */
function escaped(text: string): string {
  return text.replace(/_(?=x[\dA-F]{4}_)|[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/giu, (char) => {
    return `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  });
}

async function* bytesOf({ header, pages }: Sheet): AsyncGenerator<Uint8Array> {
  const { default: excel } = await import('exceljs');
  const chunks: Uint8Array[] = [];
  const stream = new PassThrough().on('data', (chunk) => chunks.push(chunk));
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useSharedStrings: false });
  const sheet = workbook.addWorksheet('results', { views: [{ state: 'frozen', ySplit: 1 }] });
  function add(cells: SheetCell[]): void {
    // Rich text is stored as the cell's own, where plain text would be marked as a formula's result.
    const values = cells
      .map(plainOf)
      .map((value) =>
        typeof value === 'string' ? { richText: [{ text: escaped(value) }] } : value,
      );
    sheet.addRow(values).commit();
  }
  add(header);
  for await (const rows of pages) {
    rows.forEach(add);
    await nextTurn();
    yield* chunks.splice(0);
  }
  await workbook.commit();
  yield* chunks;
}

export function xlsxWriter(): SheetWriter {
  const refuse = (fault: string): never => {
    throw new Refusal(`${fault}, which is more than a workbook holds. Choose another format.`);
  };
  return {
    see(cell): void {
      const value = plainOf(cell);
      if (typeof value === 'string' && value.length > MAX_CHARACTERS) {
        refuse(`A cell has ${value.length.toLocaleString('en-US')} characters`);
      }
    },
    write(sheet) {
      if (sheet.count >= MAX_ROWS) refuse(`There are ${sheet.count.toLocaleString('en-US')} rows`);
      return { notes: [], bytes: bytesOf(sheet) };
    },
  };
}
