import { extname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Limits, Refusal } from '@tabgrid/core';
import { readParameterGrid } from './grid.ts';
import { readJson, readJsonLines } from './json.ts';
import { readRows } from './rows.ts';
import { readDelimited } from './table/delimited.ts';
import type { InputFile, TaskInput } from './task-input.ts';
import { readXlsx } from './xlsx/read-xlsx.ts';

/** The rows of another bag. */
export type StoredInputs = { stored(): AsyncIterable<TaskInput[]> };

/** A file's format comes from its `name`. Its `path` may be read more than once. */
export type InputSource =
  { file: InputFile } | { grid: string[] } | { rows: unknown[] } | StoredInputs;

/** Inputs in runs of any length. A run may be lazy, and is used up before the next is asked for. */
type Runs = AsyncIterable<Iterable<TaskInput>> | Iterable<Iterable<TaskInput>>;

const BATCH_ROWS = 5_000;
const BATCH_CHARS = 4_000_000;

const readers: Record<string, (file: InputFile, limits: Limits) => Runs> = {
  '.csv': readDelimited,
  '.tsv': readDelimited,
  '.txt': readDelimited,
  '.json': readJson,
  '.jsonl': readJsonLines,
  '.ndjson': readJsonLines,
  '.xlsx': readXlsx,
};

/** A bag's inputs, in order and in batches. Throws a `Refusal` that says where the fault is. */
export async function* readInputs(
  source: InputSource,
  limits: Limits,
): AsyncGenerator<TaskInput[]> {
  const { name, runs } = open(source, limits);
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

function open(source: InputSource, limits: Limits): { name: string; runs: Runs } {
  if ('stored' in source) return { name: 'The bag', runs: source.stored() };
  if ('grid' in source) return { name: 'The grid', runs: [readParameterGrid(source.grid, limits)] };
  if ('rows' in source) return { name: 'The list of rows', runs: [readRows(source.rows, limits)] };
  const { name } = source.file;
  const read = readers[extname(name).toLowerCase()];
  if (!read) {
    const endings = Object.keys(readers).join(', ');
    throw new Refusal(`${name} is not in a known format. Save it as one of ${endings}.`);
  }
  return { name, runs: read(source.file, limits) };
}
