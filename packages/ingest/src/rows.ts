import { type Limits, Refusal } from '@tabgrid/core';
import { type TaskInput, taskInputOf } from './task-input.ts';

/** JSON writers give a number this large an exponent, so it was never meant as an exact integer. */
const EXPONENT_FROM = 1e21;

/** Inputs that came inside a request, already parsed. */
export function* readRows(rows: unknown[], limits: Limits): Generator<TaskInput> {
  for (const [index, row] of rows.entries()) {
    const where = `Row ${index + 1}`;
    const input = taskInputOf(row, where, limits);
    if (mayBeRounded(row)) {
      throw new Refusal(
        `${where}: a number past 2^53 may have lost digits on the way. Send it as a string, ` +
          'or upload the rows as a file.',
      );
    }
    yield input;
  }
}

function mayBeRounded(value: unknown): boolean {
  if (typeof value === 'object') return Object.values(value ?? {}).some(mayBeRounded);
  if (typeof value !== 'number') return false;
  const size = Math.abs(value);
  return size === Infinity || (size > Number.MAX_SAFE_INTEGER && size < EXPONENT_FROM);
}
