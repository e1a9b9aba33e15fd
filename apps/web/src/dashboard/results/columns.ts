import { type Cell, clipped, sideOf, type TableRow } from '@tabgrid/core';

const MAX_COLUMNS = 60;

/** The inputs' columns and then the outputs', each in the order of first appearance. */
export function columnsOf(rows: readonly TableRow[]): string[] {
  const all = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  return ['input', 'output'].flatMap((side) =>
    all.filter((column) => sideOf(column) === side).slice(0, MAX_COLUMNS / 2),
  );
}

/** Without its side: `stats.mean` for `output.stats.mean`. */
export function shortName(column: string): string {
  return String(clipped(column.replace(/^(input|output)\.?/, ''))) || 'value';
}

/** Numbers keep every digit. */
export function cellText(cell: Cell | undefined): string {
  return cell === undefined ? '' : String(cell);
}

/** The first output against the first input. Numbers are preferred, and those that vary above all. */
export function firstAxes(rows: readonly TableRow[]): { x: string; y: string } {
  const worth = (column: string): number => {
    const values = new Set(rows.map(({ cells }) => cells[column]));
    const isNumber = [...values].some((value) => typeof value === 'number');
    return 2 * Number(isNumber) + Number(values.size > 1);
  };
  const best = (side: string): string =>
    columnsOf(rows)
      .filter((column) => sideOf(column) === side)
      .sort((a, b) => worth(b) - worth(a))[0] ?? 'index';
  return { x: best('input'), y: best('output') };
}
