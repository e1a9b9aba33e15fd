import { type Limits, Refusal } from '@tabgrid/core';
import { Parser } from 'csv-parse';
import type { Rules } from '../rules.ts';
import { type InputFile, sourceCharsLimit, type TaskInput, tooLarge } from '../task-input.ts';
import { openText } from '../text.ts';
import { type Dialect, dialectOf, SPACES } from './dialect.ts';
import { readTable } from './read-table.ts';
import { isFilled, type Row } from './row.ts';

export async function* readDelimited(
  file: InputFile,
  rules: Rules,
): AsyncGenerator<Iterable<TaskInput>> {
  const { name } = file;
  const text = await openText(file, rules);
  const dialect = await dialectOf(text(), name, rules);
  const { separator, escapesQuotes } = dialect;
  const decimalComma = separator === ',' ? 'never' : separator === ';' ? 'usual' : 'possible';
  const rows = (): AsyncGenerator<Row[]> =>
    parseRows(escapesQuotes ? withDoubledQuotes(text()) : text(), dialect, name, rules.limits);
  yield* readTable({ name, decimalComma, isWorkbook: false, rows }, rules);
}

async function* withDoubledQuotes(text: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const piece of text) {
    const whole = (held + piece).replaceAll('\\"', '""');
    held = whole.endsWith('\\') ? '\\' : '';
    yield whole.slice(0, whole.length - held.length);
  }
  yield held;
}

/** A run of spaces is one separator, and `# x y` has two names. */
function withoutGaps({ number, cells, marks }: Row): Row {
  const isKept = (_: unknown, at: number): boolean => cells[at] !== '' || marks?.[at] === true;
  const row = { number, cells: cells.filter(isKept), marks: marks?.filter(isKept) };
  const [first = '', second] = row.cells;
  if (!/^#+$/.test(first) || second === undefined || row.marks?.[0]) return row;
  return { number, cells: [`${first} ${second}`, ...row.cells.slice(2)] };
}

/** Collects rows in an array, because passing each one through a stream costs more than parsing it. */
class RowParser extends Parser {
  rows: Row[] = [];
  /** Those of the row that is being parsed. */
  marks?: Row['marks'];

  /** The count leaves out the line of separators that `parseRows` writes first. */
  get rowNumber(): number {
    return this.info.records + this.info.empty_lines - 1;
  }

  override push(cells: string[] | null): boolean {
    if (cells?.some(isFilled)) this.rows.push({ number: this.rowNumber, cells, marks: this.marks });
    this.marks = undefined;
    return true;
  }
}

async function* parseRows(
  text: AsyncIterable<string>,
  { separator, width, hasSepLine, hasQuotes }: Dialect,
  name: string,
  limits: Limits,
): AsyncGenerator<Row[]> {
  const isSpaced = separator === SPACES;
  const delimiter = isSpaced ? ' ' : separator;
  function noteQuotes(cell: string, { quoting }: { quoting: boolean }): string {
    const needsThem = quoting && (cell.includes(delimiter) || /["\n]/.test(cell));
    parser.marks ??= [];
    parser.marks.push(needsThem ? undefined : quoting);
    return cell;
  }
  const parser: RowParser = new RowParser({
    delimiter: isSpaced ? [' ', '\t'] : separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    trim: true,
    // It makes parsing several times slower, so a file that starts with no quotes goes without.
    cast: hasQuotes && noteQuotes,
  });
  const badQuote = (number: number): Refusal =>
    new Refusal(
      `${name}, row ${number}: a quote (") does not close at the end of its cell. ` +
        'Put the whole cell in quotes, and double each quote inside it.',
    );
  const take = (error: unknown): Row[] => {
    const rows = parser.rows.splice(0).filter((row) => !hasSepLine || row.number > 1);
    const runaway = rows.find((row) => row.cells.some(swallowedRows));
    if (runaway || error) throw badQuote(runaway?.number ?? parser.rowNumber + 1);
    return isSpaced ? rows.map(withoutGaps) : rows;
  };
  // Errors come through the callbacks.
  parser.on('error', () => {});
  // The parser is slow on each row whose length differs from the first row's. The file's first row
  // may be a short title, so an empty row of the usual length goes before it.
  parser.write(`${delimiter.repeat(width - 1)}\n`);
  let pendingChars = 0;
  for await (const piece of text) {
    const before = parser.rowNumber;
    yield take(await new Promise((resolve) => parser.write(piece, resolve)));
    pendingChars = parser.rowNumber === before ? pendingChars + piece.length : 0;
    if (pendingChars > sourceCharsLimit(limits)) {
      throw tooLarge(`${name}, row ${before + 1} (or a quote that opens there)`, limits);
    }
  }
  yield take(await new Promise((resolve) => parser.end(resolve)));
}

/** Whether the cell began with an unclosed quote, and so took in the rows up to the next quote. */
function swallowedRows(cell: string): boolean {
  return cell[0] === '"' && /^"[^"\n]*\n/.test(cell);
}
