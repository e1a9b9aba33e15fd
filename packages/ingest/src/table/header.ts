import { Refusal } from '@tabgrid/core';
import { isCostName, quote } from '../task-input.ts';
import { isValue, plainText } from './notations.ts';
import { filledCount, isFilled, isRemark, type Row, type Table } from './row.ts';

export interface Header {
  number: number;
  /** By position. A column with no name has `''`, and must stay empty. */
  names: string[];
}

const HEAD_ROWS = 200;
const HEAD_CHARS = 1_000_000;

/** Finds the row of column names below any comments and titles. */
export async function findHeader(table: Table): Promise<Header | undefined> {
  const head = await readHead(table);
  const start = head.findIndex((row, at) => !isRemarkAbove(row, head.slice(at + 1)));
  if (start < 0) return undefined;
  const rows = head.slice(start);
  const [row, ...below] = rows.slice(titleCount(rows)) as [Row, ...Row[]];
  const comment = head[start - 1];
  // NumPy writes the names as a comment.
  if (!isNames(row) && comment && isNames(comment) && filledCount(comment) === row.cells.length) {
    const cells = comment.cells.map((cell) => cell.replace(/^#+\s+(?!of )/, ''));
    if (cells.length > 1 || /^\w+$/.test(cells[0] ?? '')) {
      return headerOf({ ...comment, cells }, table.name);
    }
  }
  if (filledCount(row) === 1) checkLoneName(row, below, table.name);
  const header = headerOf(row, table.name);
  // pandas and R put their row labels first, with no name.
  const labelled = header.names[0] === '' && below.every(({ cells }) => cells[0]);
  if (labelled && !header.names.includes('row')) header.names[0] = 'row';
  return header;
}

async function readHead(table: Table): Promise<Row[]> {
  const head: Row[] = [];
  let chars = 0;
  for await (const rows of table.rows()) {
    for (const row of rows.filter(({ cells }) => cells.length > 0)) {
      // Of a long run of opening comments only the last matters.
      if (head.length === 1 && [row, ...head].every(({ cells }) => /^#+ /.test(cells[0] ?? ''))) {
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

function isRemarkAbove(row: Row, below: Row[]): boolean {
  return /^#+\s/.test(row.cells[0] ?? '') || isRemark(row, below.at(-1)?.cells.length ?? 1);
}

function isNames(row: Row): boolean {
  return !row.cells.some(isValue);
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

function checkLoneName(row: Row, [first, second]: Row[], table: string): void {
  const name = row.cells.find(isFilled) ?? '';
  const words = first?.cells[0]?.split(/ +/) ?? [];
  if (words.length > 1 && words.length === name.split(/ +/).length && words.every(isValue)) {
    throw new Refusal(
      `${table}, row ${row.number}: spaces separate the columns. Use commas or tabs.`,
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
  while (names.at(-1) === '') names.pop();
  const seen = new Set<string>();
  for (const [at, name] of names.entries()) {
    const refuse = (advice: string): Refusal =>
      new Refusal(`${table}, row ${number}, column ${at + 1}: ${quote(name)} ${advice}.`);
    if (isValue(name)) {
      throw refuse('is a value, not a name. Start with a header row that names each column');
    }
    if (/[^\P{Cc}\t\n]/u.test(name)) throw refuse('holds control codes. Save the table as UTF-8');
    const key = isCostName(name) ? 'cost' : name;
    if (name && seen.has(key)) throw refuse('names two columns. Rename one');
    seen.add(key);
  }
  return { number, names };
}
