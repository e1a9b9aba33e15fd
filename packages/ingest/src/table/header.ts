import { Refusal } from '@tabgrid/core';
import type { Rules } from '../rules.ts';
import { quote } from '../task-input.ts';
import {
  dataLikeCell,
  isNames,
  isNumpyData,
  isOneShort,
  isPandasHeader,
  standsOut,
} from './header-signs.ts';
import { isValue, plainText } from './notations.ts';
import { filledCount, isFilled, isRemark, type Row, type Table } from './row.ts';

export interface Header {
  /** The number of its row, or 0 for a table with none. */
  number: number;
  /** By position. A column with no name has `''`, and must stay empty. */
  names: string[];
  /** Whether the first column holds the row labels of pandas or R. */
  hasLabels?: boolean;
}

const HEAD_ROWS = 200;
const HEAD_CHARS = 1_000_000;
const EITHER = 'Give --no-header if the row is data, or --header if it names the columns';

/** Finds the row of column names below any comments and titles. */
export async function findHeader(table: Table, rules: Rules): Promise<Header | undefined> {
  const head = await readHead(table);
  const width = head.findLast(({ cells }) => !/^[#`]/.test(cells[0] ?? ''))?.cells.length ?? 1;
  const start = head.findIndex((row) => !isRemarkAbove(row, width, table));
  if (start < 0) return undefined;
  const rows = head.slice(start).filter((row) => !isRemark(row, width, table));
  const { header: isGiven } = rules.wishes;
  const above = head[start - 1];
  if (isGiven === false) return numbered(rows, above);
  const [row, ...below] = rows.slice(titleCount(rows)) as [Row, ...Row[]];
  const isSure = isGiven || standsOut(row, below);

  // NumPy and many tools of bioinformatics write the names as a comment.
  if (
    above &&
    isNames(above) &&
    filledCount(above) === row.cells.length &&
    !(isSure && isNames(row))
  ) {
    const header = headerOf(above, table.name);
    const isPlausible = header.names.length > 1 || /^\w+$/.test(header.names[0] ?? '');
    if (isPlausible && !isNames(row)) return header;
    if (header.names.length > 1) {
      if (table.decimalComma === 'possible') return header;
      throw new Refusal(
        `${table.name}, row ${above.number} may be a comment or the columns' names. ` +
          'Delete its # if it names them, or give --header if the next row does.',
      );
    }
  }
  if (!isGiven && isNumpyData(row)) {
    rules.note(`${table.name} has no header, so its columns are named column1, column2 and so on.`);
    return numbered(rows, above);
  }
  const header = headerOf(row, table.name);
  if (!table.isWorkbook && isOneShort(row, below, table.decimalComma === 'never'))
    header.names.unshift('');
  else if (!isGiven) checkIsHeader(row, below, table, rules);
  if (filledCount(row) === 1) checkLoneName(row, below, table, rules);
  // pandas and R put their row labels first, with no name.
  if (header.names[0] !== '' || !below.every(({ cells }) => cells[0])) return header;
  const label = ['row', 'row.names'].find((name) => !header.names.includes(name)) ?? '';
  return { ...header, names: header.names.with(0, label), hasLabels: true };
}

function numbered(rows: Row[], above: Row | undefined): Header {
  const width = Math.max(...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const names = Array.from({ length: width }, (_, at) => `column${at + 1}`);
  return { number: above?.number ?? 0, names };
}

/** Refuses a first row that may be data. Where nothing tells, it says what it took the row for. */
function checkIsHeader(row: Row, below: Row[], table: Table, rules: Rules): void {
  const refuse = (cell: string, fault: string): Refusal =>
    new Refusal(
      `${table.name}, row ${row.number}, column ${row.cells.indexOf(cell) + 1}: ${quote(cell)} ${fault}. ${EITHER}.`,
    );
  const isMarkedAbove = (at: number): boolean =>
    row.marks?.[at] === true && below.some(({ marks, cells }) => cells[at] && !marks?.[at]);
  const value = row.cells.find((cell, at) => isValue(cell) && !isMarkedAbove(at));
  if (value !== undefined && !isPandasHeader(row, below))
    throw refuse(value, 'is a value, not a name');
  if (value === undefined) {
    // A repeated header has a message of its own.
    const others = below.filter(({ cells }) => cells.join() !== row.cells.join());
    if (standsOut(row, others)) return;
    const alike = dataLikeCell(row, others);
    if (alike !== undefined && !isValue(alike)) throw refuse(alike, 'is like the cells under it');
  }
  const shown = row.cells.filter(isFilled).slice(0, 3).map(quote).join(', ');
  rules.note(
    `The row that starts ${shown} was taken as the header. If it is data, give --no-header.`,
  );
}

async function readHead(table: Table): Promise<Row[]> {
  const head: Row[] = [];
  let chars = 0;
  for await (const rows of table.rows()) {
    for (const row of rows.filter(({ cells }) => cells.length > 0)) {
      // Of a long run of opening comments only the last matters.
      if (head.length === 1 && [row, ...head].every(({ cells }) => /^#[# ]/.test(cells[0] ?? ''))) {
        head.pop();
        chars = 0;
      }
      head.push(row);
      for (const cell of row.cells) chars += cell.length + 1;
      if (head.length >= HEAD_ROWS || chars > HEAD_CHARS) return head;
    }
  }
  return head;
}

function isRemarkAbove(row: Row, width: number, table: Table): boolean {
  const [first = ''] = row.cells;
  if (/^#+\s|^##/.test(first) || isRemark(row, width, table)) return true;
  return (
    !table.isWorkbook &&
    /^#./.test(first) &&
    row.cells.length !== width &&
    row.cells.length !== width - 1
  );
}

/**
 * Counts the title rows above the header. A title is narrower than the table. The header must also
 * have a blank row above it or values below it, or a narrow first row could be the header itself.
 */
function titleCount(rows: Row[]): number {
  let titleWidth = 0;
  for (const [at, row] of rows.entries()) {
    const above = rows[at - 1];
    const below = rows.slice(at + 1);
    if (above && filledCount(row) > titleWidth && isNames(row)) {
      const wider = below.filter((next) => filledCount(next) > titleWidth);
      const setOff = row.number > above.number + 1 || below.some((next) => !isNames(next));
      if (setOff && wider.length * 2 > below.length) return at;
    }
    if (isValue(row.cells.find(isFilled) ?? '')) break;
    titleWidth = Math.max(titleWidth, filledCount(row));
  }
  return 0;
}

function checkLoneName(
  row: Row,
  [first, second]: Row[],
  { name: table, isWorkbook }: Table,
  rules: Rules,
): void {
  const name = row.cells.find(isFilled) ?? '';
  const separator = /[,;\t|]/.exec(name)?.[0];
  if (separator && first?.cells[0]?.includes(separator) && !isWorkbook && !rules.wishes.delimiter) {
    throw new Refusal(
      `${table}, row ${row.number}: ${quote(name)} may be several names, but the rows differ in ` +
        'their number of cells. Name the separator with --delimiter.',
    );
  }
  if (first && first.number > row.number + 1 && second?.number === first.number + 1) {
    if (!isNames(first)) return;
    throw new Refusal(
      `${table}, row ${row.number}: ${quote(name)} may be a title or a column's name. ` +
        'Delete the title, or the blank row under the name.',
    );
  }
}

function headerOf({ number, cells }: Row, table: string): Header {
  const names = cells.map((cell) => plainText(cell.replace(/[\u200b\ufeff]/g, '')).trim());
  // `#CHROM` and `# x` are names behind a #, and `# of runs` is a name with one.
  if (names[0]) names[0] = names[0].replace(/^#+\s*(?!of )(?=[^\s#])/, '');
  while (names.at(-1) === '') names.pop();
  const seen = new Set<string>();
  for (const [at, name] of names.entries()) {
    const refuse = (advice: string): Refusal =>
      new Refusal(`${table}, row ${number}, column ${at + 1}: ${quote(name)} ${advice}.`);
    if (/[^\P{Cc}\t\n]/u.test(name)) throw refuse('holds control codes. Name the right --encoding');
    if (name && seen.has(name))
      throw refuse('names two columns. Rename one, or give --no-header if the row is data');
    seen.add(name);
  }
  return { number, names };
}
