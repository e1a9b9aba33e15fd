import { type Limits, Refusal } from '@tabgrid/core';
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
  limits: Limits,
): AsyncGenerator<Iterable<TaskInput>> {
  const archive = await Archive.open(file, limits);
  try {
    const workbook = await loadWorkbook(archive);
    const rowsOf = (sheet: Sheet): AsyncGenerator<Row[]> => sheetRows(archive, workbook, sheet);
    const sheet = await chooseSheet(workbook.sheets, rowsOf, file.name);
    if (!sheet) return;
    const name = `${file.name}, sheet ${quote(sheet.name)}`;
    yield* readTable(
      { name, decimalComma: 'never', sparse: true, rows: () => rowsOf(sheet) },
      limits,
    );
  } finally {
    archive.close();
  }
}

async function chooseSheet(
  sheets: Sheet[],
  rowsOf: (sheet: Sheet) => AsyncGenerator<Row[]>,
  file: string,
): Promise<Sheet | undefined> {
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === 'inputs');
  if (named) return named;
  const tables: Sheet[] = [];
  for (const sheet of sheets) {
    if (await hasTwoRows(rowsOf(sheet))) tables.push(sheet);
  }
  const candidates = tables.filter(({ name }) => sheets.length === 1 || !NOTES.test(name));
  if (candidates.length <= 1) return candidates[0];
  const names = candidates.slice(0, LISTED_SHEETS).map(({ name }) => quote(name));
  throw new Refusal(
    `${file} has a table on several sheets (${names.join(', ')}). Rename the one to use to "inputs".`,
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
