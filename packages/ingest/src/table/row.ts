export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /**
   * Which cells the file marks as text: a workbook's text cells, and those in quotes. A cell that
   * needs its quotes, as one with the separator does, is undefined. Absent where no cell is marked.
   */
  marks?: (boolean | undefined)[];
  /** Why this row cannot be a task. It does no harm above the header. */
  fault?: string;
}

/** A table as its file has it, with any titles and comments, but without blank rows. */
export interface Table {
  /** What messages call it. */
  name: string;
  /** Whether a decimal comma is out of place, possible or usual in such a file. */
  decimalComma: 'never' | 'possible' | 'usual';
  /** A workbook's row leaves out its last cells when they are empty, and its cells have types. */
  isWorkbook: boolean;
  /** Reads from the top, anew on each call. */
  rows(): AsyncGenerator<Row[]>;
}

export function isFilled(cell: string): boolean {
  return cell !== '';
}

export function filledCount(row: Row): number {
  return row.cells.filter(isFilled).length;
}

/** A comment or a Markdown fence. `#ff0000,3` and `#,name` are neither. */
export function isRemark(row: Row, width: number, table: Table): boolean {
  const first = row.cells[0] ?? '';
  if (first[0] !== '#' && first[0] !== '`') return false;
  if (row.marks?.[0] && !table.isWorkbook && row.cells.length === width) return false;
  const alone = filledCount(row) === 1;
  if (/^```\w*$/.test(first)) return alone;
  if (/^#+\s/.test(first) || /^#+$/.test(first)) return alone || row.cells.length !== width;
  return width > 1 && row.cells.length === 1 && /^#.*[^\da-f]/i.test(first);
}
