// A task as a row of named cells. The server filters and sorts by these rules, and the dashboard
// merges its replies by them.
import type { Cell, RowFilter, RowPlace, TableRow } from '../protocol/views.ts';
import { isLongWhole, isNumeric } from '../values/numeral.ts';
import { isParent } from '../values/read.ts';
import { showValue } from '../values/write.ts';

const MAX_DEPTH = 3;
const SHOWN_COLUMNS = 30;
const SHOWN_CHARACTERS = 200;

const words = new Intl.Collator('en', { numeric: true });

/** A reply's JSON has no NaN, infinities or long whole numbers, so a cell holds those as text. */
function cellOf(value: unknown): Cell {
  if (!isNumeric(value)) return value as Cell;
  const text = String(value);
  return Number.isFinite(Number(value)) && !isLongWhole(text) ? Number(value) : text;
}

/** The number that a cell stands for. NaN has no place among numbers, so it stays text. */
export function numberIn(cell: Cell | undefined): number | bigint | undefined {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : undefined;
  if (/^-?Infinity$/.test(cell)) return Number(cell);
  return /^-?[1-9]\d{15,199}$/.test(cell) ? BigInt(cell) : undefined;
}

function compareNumbers(a: number | bigint, b: number | bigint): number {
  return a < b ? -1 : Number(a > b);
}

function spread(cells: Map<string, Cell>, name: string, value: unknown, depth: number): void {
  if (value === undefined) return;
  if (!isParent(value)) cells.set(name, cellOf(value));
  else if (Array.isArray(value) || depth === MAX_DEPTH) cells.set(name, showValue(value));
  else {
    for (const [key, inner] of Object.entries(value))
      spread(cells, `${name}.${key}`, inner, depth + 1);
  }
}

/** An object's fields are columns, such as `output.stats.mean`. An array is one cell of JSON. */
export function cellsOf(task: { input: unknown; output?: unknown }): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  spread(cells, 'input', task.input, 0);
  spread(cells, 'output', task.output, 0);
  return cells;
}

export function sideOf(column: string): 'input' | 'output' {
  return column.startsWith('input') ? 'input' : 'output';
}

export function clipped(cell: Cell | undefined): Cell {
  if (typeof cell !== 'string' || cell.length <= SHOWN_CHARACTERS) return cell ?? null;
  return `${cell.slice(0, SHOWN_CHARACTERS)}…`;
}

export function tableRow(place: RowPlace, all: Map<string, Cell>): TableRow {
  const room = { input: SHOWN_COLUMNS, output: SHOWN_COLUMNS };
  const shown = [...all].filter(([column]) => column !== 'index' && room[sideOf(column)]-- > 0);
  return {
    ...place,
    cells: Object.fromEntries(shown.map(([column, cell]) => [column, clipped(cell)])),
    omitted: Math.max(0, -room.input) + Math.max(0, -room.output),
  };
}

/** Numbers come before text. */
export function compareCells(a: Cell, b: Cell): number {
  const [x, y] = [numberIn(a), numberIn(b)];
  if (x !== undefined) return y === undefined ? -1 : compareNumbers(x, y);
  return y === undefined ? words.compare(String(a), String(b)) : 1;
}

/** Rows with no value come last either way, and equal ones stay in input order. */
export function rowOrder(descending: boolean): (a: RowPlace, b: RowPlace) => number {
  return (a, b) =>
    (a.key === null || b.key === null
      ? Number(a.key === null) - Number(b.key === null)
      : compareCells(a.key, b.key) * (descending ? -1 : 1)) || a.index - b.index;
}

/** A number is compared as a number, and anything else as text. */
export function passes(cell: Cell | undefined, { is, value }: RowFilter): boolean {
  const text = cell === undefined ? '' : String(cell);
  if (is === 'contains') return text.toLowerCase().includes(value.toLowerCase());
  const own = numberIn(cell);
  const wanted = numberIn(value.trim()) ?? (value.trim() === '' ? Number.NaN : Number(value));
  const isNumber = !Number.isNaN(wanted);
  const order = own === undefined ? words.compare(text, value) : compareNumbers(own, wanted);
  const equal = own === undefined ? text === value : isNumber && order === 0;
  if (is === '=' || is === '!=') return equal === (is === '=');
  if (cell == null) return false;
  // "n/a" is neither above nor below 5.
  if (own === undefined && isNumber && !/^\d/.test(text)) return false;
  return (is.startsWith('<') ? order < 0 : order > 0) || (is.endsWith('=') && equal);
}
