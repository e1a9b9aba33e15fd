// What tells a row of names from a row of data.
import { MISSING, notFinite } from '../numbers.ts';
import { boolean, INTEGER, isValue } from './notations.ts';
import { isFilled, type Row } from './row.ts';

/** As `numpy.savetxt` writes every number unless it is told otherwise. */
const NUMPY_NUMBER = /^-?\d\.\d{18}e[+-]\d+$/;

/** A value, or a word that stands in for one. */
function isValueLike(cell: string): boolean {
  return isValue(cell) || MISSING.test(cell) || (notFinite(cell) ?? boolean(cell)) !== undefined;
}

function cellsUnder(at: number, below: readonly Row[]): string[] {
  return below.map(({ cells }) => cells[at] ?? '').filter(isFilled);
}

export function isNames(row: Row): boolean {
  return !row.cells.some(isValue);
}

export function isNumpyData({ cells }: Row): boolean {
  return cells.some((cell) => NUMPY_NUMBER.test(cell)) && cells.every(isValueLike);
}

/** Whether a word stands above a column of values. */
export function standsOut({ cells }: Row, below: readonly Row[]): boolean {
  return cells.some((name, at) => {
    const under = cellsUnder(at, below);
    return name !== '' && !isValueLike(name) && under.length > 0 && under.every(isValueLike);
  });
}

/** What cells of one kind share: a file's ending, an alphabet of bases, or all but their digits. */
function shapeOf(cell: string): string | undefined {
  if (/^[ACGTUN]{6,}$/i.test(cell)) return 'bases';
  return (
    /\.[a-z][a-z\d]{1,4}$/i.exec(cell)?.[0] ??
    (/\d/.test(cell) ? cell.replace(/\d+/g, '0') : undefined)
  );
}

/** A cell of the row that is like those under it. */
export function dataLikeCell({ cells }: Row, below: readonly Row[]): string | undefined {
  return cells.find((name, at) => {
    const under = cellsUnder(at, below);
    if (name === '' || under.length === 0) return false;
    if (under.includes(name) || (isValueLike(name) && under.every(isValueLike))) return true;
    const shape = shapeOf(name);
    return shape !== undefined && under.some((cell) => shapeOf(cell) === shape);
  });
}

/** pandas names the columns of a plain array 0, 1, 2, and writes a point in every fraction under them. */
export function isPandasHeader({ cells }: Row, below: readonly Row[]): boolean {
  const hasLabels = cells[0] === '';
  if (!cells.slice(Number(hasLabels)).every((cell, at) => cell === String(at))) return false;
  return (
    hasLabels ||
    cells.some((_, at) => {
      const under = cellsUnder(at, below);
      return under.length > 0 && !under.some((cell) => INTEGER.test(cell));
    })
  );
}

/** R's `write.table` gives each row a name of its own, and that column no cell in the header. */
export function isOneShort(row: Row, below: readonly Row[], isCommaSeparated: boolean): boolean {
  const [first] = below;
  const labels = new Set(below.map(({ cells }) => cells[0]));
  if (!first || labels.size < below.length || labels.has('') || !isNames(row)) return false;
  if (below.some(({ cells }) => cells.length !== row.cells.length + 1)) return false;
  if (below.every(({ cells }) => cells.at(-1) === '')) return false;
  if (row.marks?.every((mark) => mark !== false)) return true;
  // Without R's quotes, the extra cell may come from a decimal comma, or the row may be a title.
  return !isCommaSeparated && (row.cells.length > 1 || !isNames(first));
}
