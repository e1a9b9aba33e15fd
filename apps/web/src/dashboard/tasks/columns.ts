const MAX_COLUMNS = 30;
const MAX_CELL_CHARS = 200;

/** The cells of an input or output: an object's fields, or else the whole value under ''. */
export function cellsOf(value: unknown): Map<string, unknown> {
  if (value === undefined) return new Map();
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return new Map(isRecord ? Object.entries(value) : [['', value]]);
}

/** The names to show for these rows, in order of first appearance, and how many are left out. */
export function columnsOf(rows: Map<string, unknown>[]): { names: string[]; omitted: number } {
  const names = [...new Set(rows.flatMap((cells) => [...cells.keys()]))];
  return { names: names.slice(0, MAX_COLUMNS), omitted: Math.max(0, names.length - MAX_COLUMNS) };
}

/** A value on one line, cut short where it is long. Numbers keep every digit. */
export function cellText(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return text.length > MAX_CELL_CHARS ? `${text.slice(0, MAX_CELL_CHARS)}…` : text;
}
