import { type Limits, Refusal } from '@tabgrid/core';
import { Parser } from 'csv-parse';
import { type InputFile, sourceCharsLimit, type TaskInput, tooLarge } from '../task-input.ts';
import { openText } from '../text.ts';
import { readTable } from './read-table.ts';
import { isFilled, type Row } from './row.ts';

interface Dialect {
  separator: string;
  /** How many separators most lines have. */
  perLine: number;
  hasSepLine: boolean;
}

/** In the order that settles a tie: commas inside cells are common, tabs and semicolons rare. */
const SEPARATORS = ['\t', ';', ',', '|'];

export async function* readDelimited(
  file: InputFile,
  limits: Limits,
): AsyncGenerator<Iterable<TaskInput>> {
  const text = await openText(file);
  let head = '';
  for await (head of text()) break;
  const dialect = dialectOf(head, /\.tsv$/i.test(file.name) ? '\t' : ',');
  const { separator } = dialect;
  const decimalComma = separator === ',' ? 'never' : separator === ';' ? 'usual' : 'possible';
  const rows = (): AsyncGenerator<Row[]> => parseRows(text(), dialect, file.name, limits);
  yield* readTable({ name: file.name, decimalComma, sparse: false, rows }, limits);
}

function dialectOf(head: string, usual: string): Dialect {
  const declared = /^"?sep=([^\n"])"?[,;\t]*\n/i.exec(head)?.[1];
  const lines = head
    .replace(/^#+ .*|"[^"]*"/gm, (match) => (match[0] === '#' ? '' : '_'))
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(declared ? 1 : 0, 200);
  let best = { separator: declared ?? usual, perLine: 0, lines: 0 };
  for (const separator of declared ? [declared] : SEPARATORS) {
    const counts = lines.map((line) => line.split(separator).length - 1);
    for (const perLine of new Set(counts)) {
      const agreeing = counts.filter((count) => count === perLine).length;
      // One column of text may well hold another format's separator here and there.
      const plausible = separator === usual || counts[0] !== 0 || (usual === ',' && agreeing > 1);
      if (perLine > 0 && plausible && agreeing > best.lines) {
        best = { separator, perLine, lines: agreeing };
      }
    }
  }
  return { separator: best.separator, perLine: best.perLine, hasSepLine: declared !== undefined };
}

/** Collects rows in an array, because passing each one through a stream costs more than parsing it. */
class RowParser extends Parser {
  rows: Row[] = [];

  /** The count leaves out the line of separators that `parseRows` writes first. */
  get rowNumber(): number {
    return this.info.records + this.info.empty_lines - 1;
  }

  override push(cells: string[] | null): boolean {
    if (cells?.some(isFilled)) this.rows.push({ number: this.rowNumber, cells });
    return true;
  }
}

async function* parseRows(
  text: AsyncIterable<string>,
  { separator, perLine, hasSepLine }: Dialect,
  name: string,
  limits: Limits,
): AsyncGenerator<Row[]> {
  const parser = new RowParser({
    delimiter: separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    trim: true,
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
    return rows;
  };
  // Errors come through the callbacks.
  parser.on('error', () => {});
  // The parser is slow on each row whose length differs from the first row's. The file's first row
  // may be a short title, so an empty row of the usual length goes before it.
  parser.write(`${separator.repeat(perLine)}\n`);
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
