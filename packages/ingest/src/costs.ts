import { isNumeric, showValue } from '@tabgrid/core';
import type { Rules } from './rules.ts';
import { quote } from './task-input.ts';

export function isCostName(name: string): boolean {
  return name.length === 4 && name.toLowerCase() === 'cost';
}

/** Learns whether the column named cost can size the tasks. It sizes all of them or none. */
export class Costs {
  readonly #rules: Rules;
  #name?: string;
  #fault?: string;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** `cells` are one row's, of the columns that have that name. */
  see(cells: readonly (readonly [name: string, value: unknown])[]): void {
    const [first, second] = cells;
    if (!first || this.#fault) return;
    const [name, value] = first;
    if (second) this.#fault = `${quote(second[0])} has the same name`;
    else if (value === null) return;
    else if (!isNumeric(value) || !(Number(value) > 0 && Number(value) < Infinity)) {
      const shown = typeof value === 'string' ? value : showValue(value);
      this.#fault = `${quote(shown)} is not a number above 0`;
    }
    this.#name = name;
  }

  /** Says what was decided, and returns what gives a task's cost from its cell. */
  decide(): (cell: unknown) => number {
    if (this.#name === undefined || this.#rules.wishes.cost === false) return () => 1;
    const column = `The column ${quote(this.#name)}`;
    if (this.#fault) {
      this.#rules.note(`${column} was not used as the tasks' size, since ${this.#fault}.`);
      return () => 1;
    }
    this.#rules.note(`${column} was taken as each task's size. --no-cost makes it plain data.`);
    return (cell) => Number(cell ?? 1);
  }
}
