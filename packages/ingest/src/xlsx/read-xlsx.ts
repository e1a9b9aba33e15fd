import { Refusal } from '@tabgrid/core';
import type { Rules } from '../rules.ts';
import { readTable } from '../table/read-table.ts';
import type { Row } from '../table/row.ts';
import { type InputFile, quote, type TaskInput } from '../task-input.ts';
import { Archive } from './archive.ts';
import { sheetRows } from './sheet.ts';
import { loadWorkbook, type Sheet } from './workbook.ts';

const NOTES = /^(?:notes?|read ?me|about|info|instructions|legend|cover)$/i;
const LISTED_SHEETS = 5;

/**
 * Streams the sheet from its XML. The workbook libraries hold a whole sheet in memory, bound
 * nothing, or read an error cell as an empty one.
 */
export async function* readXlsx(
  file: InputFile,
  rules: Rules,
): AsyncGenerator<Iterable<TaskInput>> {
  const archive = await Archive.open(file, rules.limits);
  try {
    const workbook = await loadWorkbook(archive);
    const rowsOf = (sheet: Sheet): AsyncGenerator<Row[]> => sheetRows(archive, workbook, sheet);
    const visible = workbook.sheets.filter(({ isHidden }) => !isHidden);
    const sheet = rules.wishes.sheet
      ? sheetNamed(rules.wishes.sheet, workbook.sheets, file.name)
      : await chooseSheet(visible, rowsOf, file.name);
    if (!sheet) return;
    const name = `${file.name}, sheet ${quote(sheet.name)}`;
    yield* readTable(
      { name, decimalComma: 'never', isWorkbook: true, rows: () => rowsOf(sheet) },
      rules,
    );
  } finally {
    archive.close();
  }
}

function listOf(sheets: Sheet[]): string {
  const names = sheets.slice(0, LISTED_SHEETS).map(({ name }) => quote(name));
  return names.join(', ') + (sheets.length > LISTED_SHEETS ? ', …' : '');
}

function findSheet(wanted: string, sheets: Sheet[]): Sheet | undefined {
  return sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
}

function sheetNamed(wanted: string, sheets: Sheet[], file: string): Sheet {
  const sheet = findSheet(wanted, sheets);
  if (sheet) return sheet;
  throw new Refusal(`${file} has no sheet ${quote(wanted)} for --sheet. It has ${listOf(sheets)}.`);
}

async function chooseSheet(
  sheets: Sheet[],
  rowsOf: (sheet: Sheet) => AsyncGenerator<Row[]>,
  file: string,
): Promise<Sheet | undefined> {
  const named = findSheet('inputs', sheets);
  if (named) return named;
  const tables: Sheet[] = [];
  for (const sheet of sheets) {
    if (await hasTwoRows(rowsOf(sheet))) tables.push(sheet);
  }
  const candidates = tables.filter(({ name }) => sheets.length === 1 || !NOTES.test(name));
  if (candidates.length <= 1) return candidates[0];
  throw new Refusal(
    `${file} has a table on several sheets (${listOf(candidates)}). Choose one with --sheet.`,
  );
}

async function hasTwoRows(pieces: AsyncIterable<Row[]>): Promise<boolean> {
  let count = 0;
  for await (const rows of pieces) {
    count += rows.length;
    if (count >= 2) return true;
  }
  return false;
}
