import { type Json, RowProvenance, type SizedFile, type TaskError } from '@tabgrid/core';
import { stringify } from 'csv-stringify/sync';
import { headerOf, Side } from './csv-columns.ts';

/** A finished task. `input` and `output` are JSON text, each on one line. */
export interface ResultRow {
  index: number;
  input: string;
  output: string | null;
  files?: SizedFile[] | null;
  error: TaskError | null;
  /** The output has been recalled, and not yet replaced. */
  doubtful?: boolean;
  provenance?: RowProvenance;
}

export type Pages = AsyncIterable<ResultRow[]>;

export async function* toJsonLines(pages: Pages): AsyncGenerator<string> {
  for await (const page of pages) {
    if (page.length > 0) yield page.map(jsonLine).join('');
  }
}

function jsonLine({ index, input, output, files, error, doubtful, provenance }: ResultRow): string {
  const outcome = error ? `"error":${JSON.stringify(error)}` : `"output":${output}`;
  const listed = files ? `,"files":${JSON.stringify(files)}` : '';
  const doubt = doubtful ? ',"doubtful":true' : '';
  const origin = provenance ? `,"provenance":${JSON.stringify(provenance)}` : '';
  return `{"index":${index},"input":${input},${outcome}${listed}${doubt}${origin}}\n`;
}

/**
 * Reads `pages` twice, first to learn the columns. A row that finished in between is left out if it
 * needs a column that the header lacks.
 */
export async function* toCsv(
  pages: () => Pages,
  addProvenance?: (pages: Pages) => Pages,
): AsyncGenerator<string> {
  const inputs = new Side('input');
  const outputs = new Side('output');
  let hasFiles = false;
  let hasErrors = false;
  let hasDoubts = false;
  for await (const page of pages()) {
    for (const row of page) {
      inputs.see(JSON.parse(row.input));
      if (row.files) hasFiles = true;
      if (row.doubtful) hasDoubts = true;
      if (row.error) hasErrors = true;
      else outputs.see(JSON.parse(row.output ?? 'null'));
    }
  }
  const origins = addProvenance ? RowProvenance.keyof().options : [];
  const last = [
    ...(hasFiles ? ['files'] : []),
    ...(hasErrors ? ['error'] : []),
    ...(hasDoubts ? ['doubtful'] : []),
    ...origins.map((key) => `provenance.${key}`),
  ];
  yield csvLines([headerOf([inputs, outputs], last)]);
  for await (const page of addProvenance?.(pages()) ?? pages()) {
    const rows = page.flatMap(({ index, files, error, doubtful, provenance, ...row }) => {
      const input: Json = JSON.parse(row.input);
      const output: Json = JSON.parse(row.output ?? 'null');
      const fits = error ? hasErrors : outputs.holds(output);
      if (!fits || !inputs.holds(input) || (files && !hasFiles) || (doubtful && !hasDoubts))
        return [];
      return [
        [
          index,
          ...inputs.cells(input),
          ...outputs.cells(error ? undefined : output),
          ...(hasFiles ? [files?.map(({ name }) => `${index}/${name}`).join('|')] : []),
          ...(hasErrors ? [error?.message] : []),
          ...(hasDoubts ? [doubtful || undefined] : []),
          ...origins.map((key) => provenance?.[key]),
        ],
      ];
    });
    if (rows.length > 0) yield csvLines(rows);
  }
}

function csvLines(rows: (Json | undefined)[][]): string {
  return stringify(rows, {
    cast: { boolean: String, string: defuse, object: (value) => defuse(JSON.stringify(value)) },
    quoted_match: /[;\t\r]/,
  });
}

/**
 * Where a spreadsheet would see a formula start. One set to split on semicolons or tabs ignores
 * the quotes of a comma-separated file, so for it a cell also starts after those and a line break.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "\u00a0]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;
const SIGNED_NUMBER = /^[+-]\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/** An apostrophe stops a spreadsheet from running text. The CSV library's option would put one before `-1` too. */
function defuse(text: string): string {
  return SIGNED_NUMBER.test(text) ? text : text.replace(FORMULA_START, "'");
}
