import { Refusal } from '@tabgrid/core';
import Papa from 'papaparse';
import type { Rules } from '../rules.ts';
import { isValue } from './notations.ts';

/** Stands for any run of spaces and tabs. */
export const SPACES = 'space';

export interface Dialect {
  separator: string;
  /** Excel names the separator in a first line of its own. */
  hasSepLine: boolean;
  /** How many cells a row is likely to have. */
  width: number;
  hasQuotes: boolean;
  /** R's `write.table` writes a quote inside a text as `\"`. */
  escapesQuotes: boolean;
}

/** In the order that settles a tie: commas inside cells are common, tabs and semicolons rare. */
const SEPARATORS = ['\t', ';', ',', '|'];
const WORD = /"(?:[^"\\]|\\.)*"|\S+/g;
const SAMPLE_LINES = 200;
const MOST_TITLES = 3;

/** The first whole lines that are neither blank nor comments. */
async function sampleOf(text: AsyncIterable<string>): Promise<string[]> {
  const sample: string[] = [];
  let partial = '';
  for await (const piece of text) {
    const lines = `${partial}${piece}`.split('\n');
    partial = lines.pop() ?? '';
    sample.push(...lines.filter((line) => /^\s*[^\s#`]/.test(line)).slice(0, SAMPLE_LINES));
    if (sample.length >= SAMPLE_LINES || partial.length > 1_000_000)
      return sample.slice(0, SAMPLE_LINES);
  }
  return /^\s*[^\s#`]/.test(partial) ? [...sample, partial] : sample;
}

/** Whether lines with no separator are columns between spaces, or else one column of text. */
function isSpaced(lines: string[], name: string): boolean {
  const rows = lines.map((line) => line.match(WORD) ?? []);
  const width = rows.at(-1)?.length ?? 0;
  const start = rows.findLastIndex((row) => row.length !== width) + 1;
  if (/^"[^"]*" +"/.test(lines[0] ?? '') || /^"[^"]*" +\S/.test(lines[1] ?? '')) return true;
  if (width < 2 || start > MOST_TITLES) return false;
  const [first = [], ...rest] = rows.slice(start);
  const body = rest.length > 0 ? rest : [first];
  const hasValues = first.map((_, at) =>
    body.every((row) => /^(?:NA|nan|-?inf)$/i.test(row[at] ?? '') || isValue(row[at] ?? '')),
  );
  const isOneShort = width > 2 && rows[start - 1]?.length === width - 1;
  if (start > 0 && !isOneShort && (rest.length === 0 || first.some(isValue))) return false;
  if (/\.csv(?:\.gz)?$/i.test(name)) return hasValues.every(Boolean);
  if (hasValues.some(Boolean)) return true;
  throw new Refusal(
    `${name} may have ${width} columns between spaces, or one column of text. ` +
      'Give --delimiter space for the first, or --delimiter tab for the second.',
  );
}

export async function dialectOf(
  text: AsyncIterable<string>,
  name: string,
  rules: Rules,
): Promise<Dialect> {
  const sample = await sampleOf(text);
  const declared = /^"?sep=([^"])"?[,;\t]*$/i.exec(sample[0] ?? '')?.[1];
  const lines = sample.slice(declared ? 1 : 0);
  const given = rules.wishes.delimiter?.replace(/^(?:tab|\\t)$/, '\t');
  // Titles and notes have no separator, and would count against the right one.
  const telling = lines.filter((line) => /[\t;,|"]/.test(line));
  const { meta, errors, data } = Papa.parse<string[]>(
    (telling.length > 1 ? telling : lines).join('\n'),
    {
      delimiter: given === SPACES ? ' ' : (given ?? declared),
      delimitersToGuess: SEPARATORS,
      preview: 10,
    },
  );
  const isOneColumn = errors.some(({ code }) => code === 'UndetectableDelimiter');
  const usual = /\.csv(?:\.gz)?$/i.test(name) ? ',' : '\t';
  const separator =
    given ?? (isOneColumn ? (isSpaced(lines, name) ? SPACES : usual) : meta.delimiter);
  return {
    separator,
    hasSepLine: declared !== undefined,
    width:
      separator === SPACES
        ? (lines.at(-1)?.split(/[ \t]/).length ?? 1)
        : (data.at(-1)?.length ?? 1),
    hasQuotes: lines.some((line) => line.includes('"')),
    escapesQuotes:
      !/[,;]/.test(separator) &&
      lines[0]?.[0] === '"' &&
      lines.some((line) => line.includes('\\"')),
  };
}
