import { extname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Limits, Refusal, type Written } from '@tabgrid/core';
import { readParameterGrid } from './grid.ts';
import { readJson, readJsonLines } from './json.ts';
import { readParquet } from './parquet.ts';
import { readRecords } from './records.ts';
import { Rules, type Wishes } from './rules.ts';
import { readDelimited } from './table/delimited.ts';
import type { InputFile, TaskInput } from './task-input.ts';
import { GZIP_ENDING } from './text.ts';
import { readXlsx } from './xlsx/read-xlsx.ts';

/** The rows of another bag. */
export type StoredInputs = { stored(): AsyncIterable<TaskInput[]> };

/** A file's format comes from its `name`. Its `path` may be read more than once. */
export type InputSource = Wishes &
  ({ file: InputFile } | { grid: string[] } | { rows: unknown[] } | StoredInputs);

/** Inputs in runs of any length. A run may be lazy, and is used up before the next is asked for. */
type Runs = AsyncIterable<Iterable<TaskInput>> | Iterable<Iterable<TaskInput>>;

const BATCH_ROWS = 5_000;
const BATCH_CHARS = 4_000_000;

const FILE_FLAGS = ['sheet', 'header', 'encoding', 'delimiter'] as const;

interface Format {
  endings: string[];
  read(file: InputFile, rules: Rules): Runs;
  /** A format that takes an encoding is text, and may be gzipped. */
  takes: (typeof FILE_FLAGS)[number][];
}

const DELIMITED: Format = {
  endings: ['.csv', '.tsv', '.txt', '.tab', '.dat', '.bed', '.vcf', '.gff', '.gff3', '.gtf'],
  read: readDelimited,
  takes: ['header', 'encoding', 'delimiter'],
};
const FORMATS: Format[] = [
  DELIMITED,
  { endings: ['.json'], read: readJson, takes: ['encoding'] },
  { endings: ['.jsonl', '.ndjson'], read: readJsonLines, takes: ['encoding'] },
  { endings: ['.xlsx'], read: readXlsx, takes: ['sheet', 'header'] },
  { endings: ['.parquet'], read: readParquet, takes: [] },
];

/**
 * A bag's inputs, in order and in batches. Throws a `Refusal` that says where the fault is.
 * `notes` gets a sentence for each thing that the reader decided.
 */
export async function* readInputs(
  source: InputSource,
  limits: Limits,
  notes?: Set<string>,
): AsyncGenerator<TaskInput[]> {
  const { name, runs } = open(source, new Rules(source, limits, notes));
  let count = 0;
  let bytes = 0;
  let batch: TaskInput[] = [];
  let batchChars = 0;
  for await (const run of runs) {
    for (const input of run) {
      if (++count > limits.tasksPerBag) {
        throw Refusal.overLimit(`${name}: the number of tasks`, 'tasksPerBag', limits.tasksPerBag);
      }
      bytes += Buffer.byteLength(input.json);
      if (bytes > limits.bagInputBytes) {
        const what = `${name}: the size of the inputs`;
        throw Refusal.overLimit(what, 'bagInputBytes', limits.bagInputBytes);
      }
      batch.push(input);
      batchChars += input.json.length;
      if (batch.length < BATCH_ROWS && batchChars < BATCH_CHARS) continue;
      yield batch;
      batch = [];
      batchChars = 0;
      await nextTurn();
    }
  }
  if (count === 0) throw new Refusal(`${name} has no inputs. Give one row for each task.`);
  if (batch.length > 0) yield batch;
}

/** Returns one row's input. If there is no such row, the refusal calls `index` by the name `what`. */
export async function inputAt(
  source: InputSource,
  limits: Limits,
  index: number,
  what: string,
): Promise<TaskInput> {
  let seen = 0;
  for await (const batch of readInputs(source, limits)) {
    const input = batch[index - seen];
    if (input) return input;
    seen += batch.length;
  }
  const inputs = `${seen.toLocaleString('en-US')} input${seen === 1 ? '' : 's'}`;
  throw new Refusal(`${what} ${index} is past the end of ${inputs}; the first is 0.`);
}

function open(source: InputSource, rules: Rules): { name: string; runs: Runs } {
  if ('stored' in source) return { name: 'The bag', runs: source.stored() };
  if ('grid' in source) return { name: 'The grid', runs: [readParameterGrid(source.grid, rules)] };
  if ('rows' in source) {
    const name = 'The list of rows';
    const records = source.rows.map((row, at) => ({
      value: (row ?? null) as Written,
      where: `Row ${at + 1}`,
    }));
    return { name, runs: readRecords(() => [records], name, rules) };
  }
  const { name } = source.file;
  const ending = extname(name.replace(GZIP_ENDING, '')).toLowerCase();
  const format =
    FORMATS.find(({ endings }) => endings.includes(ending)) ??
    (source.delimiter ? DELIMITED : undefined);
  if (!format || (GZIP_ENDING.test(name) && !format.takes.includes('encoding'))) {
    throw new Refusal(
      `${name} is not in a known format. Save it as .csv, .tsv, .txt, .json, .jsonl, .xlsx or ` +
        '.parquet. For a table of text with another ending, give --delimiter.',
    );
  }
  const stray = FILE_FLAGS.find(
    (flag) => source[flag] !== undefined && !format.takes.includes(flag),
  );
  if (stray) throw new Refusal(`--${stray} does not apply to a ${ending} file such as ${name}.`);
  return { name, runs: format.read(source.file, rules) };
}
