import {
  type ColumnRules,
  type ColumnType,
  type Limits,
  type Reading,
  Refusal,
} from '@tabgrid/core';
import { quote } from './task-input.ts';

export type Wishes = Reading & {
  /** The rules of the bag that the rows join or are cloned from. These may name absent columns. */
  usual?: ColumnRules;
};

const LISTED_COLUMNS = 20;

/** What a bag keeps of the rules, for its later rows. */
export function columnRulesOf({ usual = {}, columns, workflow, cost }: Wishes): ColumnRules {
  return {
    columns: (usual.columns ?? columns) && { ...usual.columns, ...columns },
    workflow: workflow ?? usual.workflow,
    cost: cost ?? usual.cost,
  };
}

/** The flag that gives a column its type, as a message shows it. */
export function columnFlag(name: string, type: ColumnType | 'TYPE'): string {
  return `--column ${/^[\w.-]{1,40}$/.test(name) ? `${name}:${type}` : quote(`${name}:${type}`)}`;
}

/** What every reader is given: the limits, the scientist's wishes, and a place for what it decides. */
export class Rules {
  readonly limits: Limits;
  readonly wishes: Reading;
  readonly #named: string[];
  readonly #notes: Set<string>;

  constructor(wishes: Wishes, limits: Limits, notes = new Set<string>()) {
    this.limits = limits;
    this.wishes = { ...wishes, ...columnRulesOf(wishes) };
    this.#named = Object.keys(wishes.columns ?? {});
    this.#notes = notes;
  }

  note(sentence: string): void {
    this.#notes.add(sentence);
  }

  typeOf(name: string): ColumnType | undefined {
    const { columns = {} } = this.wishes;
    return Object.hasOwn(columns, name) ? columns[name] : undefined;
  }

  /** Refuses a type for a column that is not there, since the name is probably misspelt. */
  checkNames(names: readonly string[], where: string): void {
    const unknown = this.#named.find((name) => !names.includes(name));
    if (unknown === undefined) return;
    const listed = names.slice(0, LISTED_COLUMNS).map(quote).join(', ') || 'none';
    throw new Refusal(`${where} has no column ${quote(unknown)} for --column. It has ${listed}.`);
  }
}
