// What a program is given of its row and of its parents.
import {
  isLongWhole,
  Numeral,
  readWritten,
  type TaskTexts,
  type Written,
  type WrittenObject,
  writeValue,
} from '@tabgrid/core';

export function lineOf(json: string): Uint8Array {
  return new TextEncoder().encode(`${json}\n`);
}

function argumentOf(cell: Written = null): string {
  if (cell === null || typeof cell === 'string') return cell ?? '';
  if (cell instanceof Numeral) return isLongWhole(cell.text) ? cell.text : argumentOf(Number(cell));
  if (typeof cell !== 'number') return writeValue(cell);
  return Object.is(cell, -0) ? '-0' : String(cell);
}

export function argumentsOf(templates: readonly string[][], input: string): string[] {
  const row = readWritten(input) as WrittenObject;
  return templates.map((pieces) =>
    pieces.map((piece, at) => (at % 2 ? argumentOf(row[piece]) : piece)).join(''),
  );
}

/** parents/ID.json for each, in row order. What a file's name cannot hold is escaped as in a URL. */
export function parentFiles({ parents, parentInputs }: TaskTexts): [string, Uint8Array][] {
  const outputs = Object.entries(readWritten(parents) as WrittenObject);
  const files = outputs.map(([id, output]): [string, Uint8Array] => [
    `parents/${id.replace(/[%/\p{Cc}]/gu, encodeURIComponent)}.json`,
    lineOf(writeValue(output)),
  ]);
  if (files.length === 0 || parentInputs === undefined) return files;
  const inputs = readWritten(parentInputs) as Written[];
  const rows = outputs.map(([id, output], at) => writeValue({ id, input: inputs[at], output }));
  return [...files, ['parent-rows.jsonl', lineOf(rows.join('\n'))]];
}
