// A task as a row of named cells. The server filters and sorts by these rules, and the dashboard
// merges its replies by them.
import type { Cell, RowFilter, RowPlace, TableRow } from '../protocol/views.ts';

const MAX_DEPTH = 3;
const SHOWN_COLUMNS = 30;
const SHOWN_CHARACTERS = 200;

const words = new Intl.Collator('en', { numeric: true });

function spread(cells: Map<string, Cell>, name: string, value: unknown, depth: number): void {
  if (value === undefined) return;
  if (typeof value !== 'object' || value === null) cells.set(name, value as Cell);
  else if (Array.isArray(value) || depth === MAX_DEPTH) cells.set(name, JSON.stringify(value));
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
function compareCells(a: Cell, b: Cell): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  return typeof b === 'number' ? 1 : words.compare(String(a), String(b));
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
  const number = value.trim() === '' ? Number.NaN : Number(value);
  const equal = typeof cell === 'number' ? cell === number : text === value;
  if (is === '=' || is === '!=') return equal === (is === '=');
  if (cell == null) return false;
  // "n/a" is neither above nor below 5.
  if (typeof cell !== 'number' && !Number.isNaN(number) && !/^\d/.test(text)) return false;
  const order = typeof cell === 'number' ? cell - number : words.compare(text, value);
  return (is.startsWith('<') ? order < 0 : order > 0) || (is.endsWith('=') && equal);
}
