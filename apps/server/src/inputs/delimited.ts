import { readFile } from 'node:fs/promises';
import type { Limits } from '@tabgrid/core';
import { parse } from 'csv-parse/sync';
import { type InputFile, type TaskInput, taskInputOf } from './task-input.ts';

export async function* readDelimited(file: InputFile, limits: Limits): AsyncGenerator<TaskInput[]> {
  const options = { bom: true, cast: true, columns: true, skip_empty_lines: true };
  const rows = parse(await readFile(file.path), { ...options, delimiter: [',', '\t'] });
  yield rows.map((row, index) => taskInputOf(row, `${file.name}, row ${index + 2}`, limits));
}
