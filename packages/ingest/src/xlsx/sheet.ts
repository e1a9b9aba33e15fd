import { isFilled, type Row } from '../table/row.ts';
import type { Archive } from './archive.ts';
import { general } from './number-formats.ts';
import { CellText, type Sheet, type Workbook } from './workbook.ts';

const MAX_COLUMNS = 16_384;

/** From 0, for an address such as `AB12`. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) {
    column = column * 26 + (address.charCodeAt(at) % 32);
  }
  return column - 1;
}

/** A sheet's rows, with each cell as text. */
export async function* sheetRows(
  archive: Archive,
  workbook: Workbook,
  sheet: Sheet,
): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  const text = new CellText();
  let row: Row = { number: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  let hasFormula = false;

  function endCell(): void {
    const stored = text.take();
    // XlsxWriter stores 0 for every formula, and other writers store nothing.
    const isBlank = stored === '' && (cell.t !== 'str' || workbook.isUncalculated);
    if (hasFormula && (isBlank || (stored === '0' && workbook.isUncalculated))) {
      row.fault ??=
        `, column ${column + 1}: the formula was never calculated. ` +
        'Open the workbook in a spreadsheet program, have it recalculate, and save it';
    }
    if (stored === '') return;
    if (!(column >= 0 && column < MAX_COLUMNS)) throw new RangeError('no such column');
    row.marks ??= [];
    while (row.cells.length < column) row.marks[row.cells.push('') - 1] = false;
    row.marks[column] = /^(?:s|str|inlineStr)$/.test(cell.t ?? '');
    row.cells[column] = cellText(stored, cell, workbook);
  }

  const pieces = archive.stream(sheet.path, {
    open(element, attributes) {
      text.open(element);
      if (element === 'c') {
        cell = attributes;
        column = cell.r ? columnOf(cell.r) : column + 1;
        hasFormula = false;
      } else if (element === 'f') {
        hasFormula = true;
      } else if (element === 'row') {
        row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        column = -1;
      } else if (element === 'mergeCell') {
        const [first = '', last = first] = attributes.ref?.split(':') ?? [];
        const fault = `, column ${columnOf(first) + 1}: cells are merged. Give each its own value`;
        if (first !== last)
          rows.push({ number: Number(first.replace(/\D/g, '')), cells: [], fault });
      }
    },
    text: (piece) => text.text(piece),
    close(element) {
      text.close(element);
      if (element === 'c') endCell();
      else if (element === 'row' && (row.fault || row.cells.some(isFilled))) rows.push(row);
    },
  });
  for await (const _ of pieces) yield rows.splice(0);
}

function cellText(
  stored: string,
  { t: type = 'n', s: style }: Record<string, string>,
  workbook: Workbook,
): string {
  if (type === 'n') return (workbook.formats[Number(style ?? 0)] ?? general)(stored);
  if (type === 'b') return String(stored === '1' || stored === 'true');
  if (type === 'd') return stored.replace(/T00:00:00(?:\.0+)?Z?$/, '');
  if (type !== 's') return stored;
  const shared = workbook.strings[Number(stored)];
  if (shared === undefined) throw new RangeError('no such string');
  return shared;
}
