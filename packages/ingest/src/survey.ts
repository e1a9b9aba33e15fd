// What the scientist is told of the inputs: their columns and types, and what was made of them.
import {
  type CellType,
  isNumeric,
  isSpelledWhole,
  isWrittenObject,
  type Limits,
  readValue,
  readWritten,
  SURVEYED_COLUMNS,
} from '@tabgrid/core';
import { PLAIN_NUMBER } from './numbers.ts';
import { type InputSource, readInputs } from './read-inputs.ts';
import { columnFlag, columnRulesOf } from './rules.ts';
import { quote, type TaskInput } from './task-input.ts';
import { cellOf, hasAfter } from './workflow-ids.ts';

/** A table's column has one type throughout, so only JSON could show another after this many rows. */
const TYPED_ROWS = 1_000;

function typeOf(cell: unknown): CellType {
  if (cell === null) return 'empty';
  if (isNumeric(cell)) return isSpelledWhole(cell) ? 'integer' : 'number';
  if (Array.isArray(cell)) return 'list';
  return typeof cell === 'string' ? 'text' : (typeof cell as CellType);
}

/** An input that is not an object is one cell with no name. */
export function namedCells(input: unknown): [string, unknown][] {
  return isWrittenObject(input) ? Object.entries(input) : [['', input]];
}

/** Reads a source's inputs, and learns from them as they go by. */
export class InputSurvey {
  readonly source: InputSource;
  moreColumns = false;
  hasIds = false;
  readonly #limits: Limits;
  readonly #mayLink: boolean;
  readonly #notes = new Set<string>();
  readonly #types = new Map<string, Set<CellType>>();
  /** The columns with a cell that is neither empty nor a number in quotes. */
  readonly #plain = new Set<string>();
  #count = 0;
  #hasAfter = false;
  #isAllNumbers = true;

  constructor(source: InputSource, limits: Limits) {
    this.source = source;
    this.#limits = limits;
    this.#mayLink = columnRulesOf(source).workflow !== false;
  }

  async *batches(): AsyncGenerator<(TaskInput & { value: unknown })[]> {
    for await (const batch of readInputs(this.source, this.#limits, this.#notes)) {
      yield batch.map((input) => ({ ...input, value: this.#see(input.json) }));
    }
  }

  /** A workflow starts with a row that has no parent, so a number in every `after` is a measurement. */
  get isLinked(): boolean {
    return this.hasIds && this.#hasAfter && !this.#isAllNumbers;
  }

  get columns(): { name: string; types: CellType[] }[] {
    return [...this.#types].map(([name, types]) => ({ name, types: [...types] }));
  }

  get notes(): string[] {
    const linking = this.isLinked
      ? 'The rows were linked as a workflow, by the columns id and after. --no-workflow makes those plain data.'
      : 'The rows were not linked as a workflow, since every row has a number under after.';
    const { columns: declared = {} } = columnRulesOf(this.source);
    const [quoted] = this.columns.filter(
      ({ name, types }) =>
        name && types.includes('text') && !this.#plain.has(name) && !Object.hasOwn(declared, name),
    );
    const asText =
      quoted &&
      `The column ${quote(quoted.name)} is written as text, and stays text. If it holds numbers, give ${columnFlag(quoted.name, 'number')}.`;
    return [
      ...this.#notes,
      ...(asText ? [asText] : []),
      ...(this.hasIds && this.#hasAfter ? [linking] : []),
    ];
  }

  /** The columns with their types, and then the notes. */
  get sentences(): string[] {
    const columns = this.columns.map(({ name, types }) => {
      const shown = /^[\p{L}\d_.-]{1,40}$/u.test(name) ? name : quote(name);
      return `${name === '' ? 'the whole input' : shown} (${types.join(' or ')})`;
    });
    const listed = `${columns.join(', ') || 'none'}${this.moreColumns ? ', and more' : ''}`;
    return [`Columns: ${listed}.`, ...this.notes];
  }

  #see(json: string): unknown {
    const input = readValue(json);
    if (this.#mayLink) {
      this.hasIds ||= (cellOf(input, 'id') ?? null) !== null;
      this.#hasAfter ||= hasAfter(input);
      this.#isAllNumbers &&= typeof cellOf(input, 'after') === 'number';
    }
    if (this.#count++ >= TYPED_ROWS) return input;
    for (const [name, cell] of namedCells(readWritten(json))) {
      const types = this.#types.get(name);
      if (cell !== null && !(typeof cell === 'string' && PLAIN_NUMBER.test(cell)))
        this.#plain.add(name);
      if (!types && this.#types.size === SURVEYED_COLUMNS) this.moreColumns = true;
      else this.#types.set(name, (types ?? new Set<CellType>()).add(typeOf(cell)));
    }
    return input;
  }
}
