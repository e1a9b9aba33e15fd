import { isAsset, Label, Refusal } from '@tabgrid/core';
import { quote } from './task-input.ts';

export function placeOfCell(index: number, column: string): string {
  return `Row ${index + 1} of the inputs (task ${index}), column ${quote(column)}`;
}

/** The file that a row names in `column`, spelled as the task will ask for it. */
export function fileNameIn(input: unknown, column: string, index: number): string {
  const refuse = (fault: string): never => {
    throw new Refusal(`${placeOfCell(index, column)}: ${fault}`);
  };
  const cells = new Map(typeof input === 'object' && input ? Object.entries(input) : []);
  if (!cells.has(column)) {
    const columns = [...cells.keys()].slice(0, 20).map(quote).join(', ');
    refuse(`there is no such column. The row has ${columns || 'none'}.`);
  }
  const cell: unknown = cells.get(column);
  const name = ['string', 'number', 'bigint'].includes(typeof cell) ? String(cell) : '';
  if (name === '') refuse("it names no file. Write a file's path.");
  if (!Label.safeParse(name).success || isAsset(name)) {
    refuse(`${quote(name)} cannot name a file. Use at most 200 ordinary characters.`);
  }
  // A table from elsewhere must not be able to hand volunteers any file on the scientist's disk.
  if (/^([\\/]|[a-z]:)|(^|[\\/])\.\.([\\/]|$)/i.test(name)) {
    refuse(`${quote(name)} is outside the table's folder. Write a relative path with no "..".`);
  }
  return name;
}
