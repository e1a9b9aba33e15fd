// The columns `id` and `after`, as people write them.
import { Refusal, showValue } from '@tabgrid/core';
import { placeOfCell } from './file-columns.ts';
import { plainText } from './table/notations.ts';
import { quote } from './task-input.ts';

const MAX_ID_CHARS = 200;
const NO_PARENT = /^(?:[-–—]|none|null|nan|n\/?a|#n\/a)$/i;
const BRACKETED = /^(?:c?\((.*)\)|\[(.*)\]|\{(.*)\})$/s;
const QUOTED = /^["'“‘](.*)["'”’]$/s;

export type WorkflowColumn = 'id' | 'after';

export function isNamed(name: string, column: WorkflowColumn): boolean {
  return name.length === column.length && name.toLowerCase() === column;
}

export function cellOf(input: unknown, column: WorkflowColumn): unknown {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return undefined;
  const key = Object.keys(input).find((name) => isNamed(name, column));
  return key && (input as Record<string, unknown>)[key];
}

/** Whether a row's `after` has anything in it. */
export function hasAfter(input: unknown): boolean {
  const after = cellOf(input, 'after') ?? '';
  return Array.isArray(after) ? after.length > 0 : after !== '';
}

function textOf(cell: unknown, index: number, column: WorkflowColumn): string {
  if (['string', 'number', 'bigint'].includes(typeof cell)) return plainText(String(cell)).trim();
  throw new Refusal(
    `${placeOfCell(index, column)}: ${quote(showValue(cell))} is not an id. Write a text or a number.`,
  );
}

/** A workflow's ids, and the rows that they stand for. */
export class Ids {
  readonly names: string[] = [];
  readonly #indexes = new Map<string, number>();

  add(cell: unknown): void {
    const index = this.names.length;
    const name = textOf(cell ?? '', index, 'id');
    const refuse = (fault: string): Refusal =>
      new Refusal(`${placeOfCell(index, 'id')}: ${fault}.`);
    if (name === '') throw refuse('it is empty. Give every task of a workflow an id');
    if (name.length > MAX_ID_CHARS)
      throw refuse(`${quote(name)} is too long. Use at most ${MAX_ID_CHARS} characters`);
    const twin = this.#indexes.get(name);
    if (twin !== undefined)
      throw refuse(`${quote(name)} is also the id of row ${twin + 1}. Rename one`);
    this.#indexes.set(name, index);
    this.names.push(name);
  }

  /** The distinct tasks that the `after` of task `index` names. */
  parentsIn(after: unknown, index: number): number[] {
    const names = Array.isArray(after)
      ? after.map((each) => textOf(each, index, 'after'))
      : this.#split(textOf(after ?? '', index, 'after'));
    const parents = names.map((name) => {
      const parent = this.#find(name);
      if (parent !== undefined) return parent;
      throw new Refusal(
        `${placeOfCell(index, 'after')}: ${quote(this.names[index] ?? '')} comes after ${quote(name)}, ` +
          'but no task has that id. Correct it.',
      );
    });
    return [...new Set(parents)];
  }

  /** `1.0` finds the id 1 too, because pandas writes whole numbers so in a column that has gaps. */
  #find(name: string): number | undefined {
    return this.#indexes.get(name) ?? this.#indexes.get(name.replace(/^(\d+)\.0$/, '$1'));
  }

  /** A text that is an id is never split, so ids may hold spaces and commas. */
  #split(cell: string): string[] {
    const text = cell.trim();
    if (this.#find(text) !== undefined) return [text];
    if (text === '' || NO_PARENT.test(text)) return [];
    const list = BRACKETED.exec(text)?.slice(1).join('') ?? text;
    return list.split(/[,;|\n]/).flatMap((piece) => {
      const bare = piece.trim();
      const name = this.#find(bare) === undefined ? bare.replace(QUOTED, '$1') : bare;
      if (this.#find(name) !== undefined) return [name];
      const words = bare.split(/\s+/).map((word) => word.replace(QUOTED, '$1'));
      if (words.some((word) => this.#find(word) !== undefined)) return words;
      return name === '' ? [] : [name];
    });
  }
}
