// Results as a table with a header. CSV, XLSX and Parquet are all written from one.
import {
  inOrder,
  isParent,
  isWrittenObject,
  RowProvenance,
  readWritten,
  type Written,
} from '@tabgrid/core';
import type { Pages, ResultRow } from '../result-row.ts';

/** Undefined where a row has nothing in the column. */
export type SheetCell = Written | undefined;

export interface Sheet {
  header: string[];
  /** Each column's key, under which `see` was shown its cells. */
  keys: string[];
  count: number;
  pages: AsyncIterable<SheetCell[][]>;
}

export interface SheetOptions {
  /** Gives each member of a nested value a column of its own. */
  flatten?: boolean;
  addProvenance?(pages: Pages): Pages;
  /** Is shown every cell, before any is written. */
  see?(cell: Written, key: string): void;
}

type Side = 'input' | 'output';
/** A row's cells by their columns' keys. */
type Cells = Map<string, Written>;

/** Keeps a bag whose every output has keys of its own from making an endless table. */
const MAX_KEYS = 1_000;
const SIDES: Side[] = ['input', 'output'];
const LAST = ['files', 'error', 'doubtful'];
/** Between the parts of a column's key. A part is JSON text, so it never holds this. */
const STEP = '\n';

function* leavesOf(value: Written, key: string, flatten: boolean): Generator<[string, Written]> {
  const spreads = flatten ? isParent(value) : isWrittenObject(value) && !key.includes(STEP);
  const members = spreads ? Object.entries(value as object) : [];
  // An empty object at the top has no cell, and any other empty one is a cell.
  if (members.length === 0 && (key.includes(STEP) || !isWrittenObject(value))) yield [key, value];
  for (const [name, member] of members)
    yield* leavesOf(member, key + STEP + JSON.stringify(name), flatten);
}

function nameOf(key: string): string {
  return key
    .split(STEP)
    .slice(1)
    .map((part) => JSON.parse(part))
    .join('.');
}

/** Learns the columns from the rows, and then lays each row out under them. */
class Columns {
  readonly #members = { input: new Set<string>(), output: new Set<string>() };
  /** The other columns in use: a side's own, for whatever has no column, and those of `LAST`. */
  readonly #others = new Set<string>();
  readonly #flatten: boolean;

  constructor(flatten: boolean) {
    this.#flatten = flatten;
  }

  cellsOf({ index, input, output, files, error, doubtful }: ResultRow, learns: boolean): Cells {
    const cells: Cells = new Map([['index', index]]);
    this.#addSide(cells, 'input', input, learns);
    if (!error) this.#addSide(cells, 'output', output ?? 'null', learns);
    if (files) cells.set('files', files.map(({ name }) => `${index}/${name}`).join('|'));
    if (error) cells.set('error', error.message);
    if (doubtful) cells.set('doubtful', true);
    for (const key of learns ? [...SIDES, ...LAST] : []) if (cells.has(key)) this.#others.add(key);
    return cells;
  }

  #addSide(cells: Cells, side: Side, text: string, learns: boolean): void {
    const known = this.#members[side];
    const rest: [string, Written][] = [];
    for (const [key, cell] of leavesOf(readWritten(text), side, this.#flatten)) {
      if (learns && key !== side && known.size < MAX_KEYS) known.add(key);
      if (key === side || known.has(key) || known.size < MAX_KEYS) cells.set(key, cell);
      else rest.push([nameOf(key), cell]);
    }
    if (rest.length > 0) cells.set(side, inOrder(rest));
  }

  get keys(): string[] {
    const used = (key: string): boolean => this.#others.has(key);
    const sides = SIDES.flatMap((side) => [...this.#members[side], ...[side].filter(used)]);
    return ['index', ...sides, ...LAST.filter(used)];
  }
}

/** Distinct names for all columns. A member whose name is taken gets its side in front. */
function headerOf(keys: string[]): string[] {
  const taken = new Set(keys.filter((key) => !key.includes(STEP)));
  return keys.map((key) => {
    if (!key.includes(STEP)) return key;
    let name = nameOf(key);
    while (name === '' || taken.has(name)) name = `${key.slice(0, key.indexOf(STEP))}.${name}`;
    taken.add(name);
    return name;
  });
}

/**
 * Reads `pages` twice, first to learn the columns. A row that changed in between is left out if it
 * needs a column that the header lacks.
 */
export async function sheetOf(
  pages: () => Pages,
  { flatten = false, addProvenance, see }: SheetOptions = {},
): Promise<Sheet> {
  const columns = new Columns(flatten);
  const origins = addProvenance ? RowProvenance.keyof().options : [];
  const rows = (): Pages => addProvenance?.(pages()) ?? pages();
  function cellsOf(row: ResultRow, learns: boolean): Cells {
    const cells = columns.cellsOf(row, learns);
    for (const key of origins) cells.set(`provenance.${key}`, row.provenance?.[key] ?? null);
    return cells;
  }
  let count = 0;
  for await (const page of rows()) {
    count += page.length;
    for (const row of page) for (const [key, cell] of cellsOf(row, true)) see?.(cell, key);
  }
  const keys = [...columns.keys, ...origins.map((key) => `provenance.${key}`)];
  const known = new Set(keys);
  async function* laidOut(): Sheet['pages'] {
    for await (const page of rows()) {
      yield page
        .map((row) => cellsOf(row, false))
        .filter((cells) => [...cells.keys()].every((key) => known.has(key)))
        .map((cells) => keys.map((key) => cells.get(key)));
    }
  }
  return { header: headerOf(keys), keys, count, pages: laidOut() };
}

/** What writes one format. Its `see` is shown every cell before `write` is called. */
export interface SheetWriter {
  see(cell: Written, key: string): void;
  /** Throws a refusal at once where the format cannot hold the sheet. */
  write(sheet: Sheet): { notes: string[]; bytes: AsyncIterable<string | Uint8Array> };
}
