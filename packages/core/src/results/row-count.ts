import type { BagStatus, ResultFormat } from '../protocol/scientist.ts';

/** The reply to an export has what to tell the user here, as percent-encoded sentences with commas between. */
export const NOTES_HEADER = 'Tabgrid-Notes';

export function notesIn(header: string | null): string[] {
  return header ? header.split(',').map(decodeURIComponent) : [];
}

export interface ExportKind {
  format: ResultFormat;
  /** Only the result of the bag's reduce. */
  reduced?: boolean;
}

/** How many rows an export of the bag holds at least. Only JSON Lines has a reduce among its rows. */
export function rowsOfExport(
  {
    tasks,
    workflow,
  }: Pick<BagStatus, 'workflow'> & { tasks: Pick<BagStatus['tasks'], 'total' | 'done' | 'failed'> },
  { format, reduced }: ExportKind,
): number {
  // A reduce fails as soon as any row does.
  const hasEnded = tasks.failed > 0 || tasks.done === tasks.total;
  const reduces = Number(workflow?.reduceIndex != null && hasEnded);
  if (reduced) return reduces;
  return tasks.done + tasks.failed - (format === 'jsonl' ? 0 : reduces);
}

const [QUOTE, LINE_END] = [0x22, 0x0a];
/** A binary file ends with a mark, which starts this many bytes before its end. */
const END_MARKS: Partial<Record<ResultFormat, [mark: string, bytes: number]>> = {
  xlsx: ['PK\x05\x06', 22],
  parquet: ['PAR1', 4],
};

/** Watches an export's bytes pass, to tell whether it was cut short. */
export class RowCount {
  readonly #bagId: number;
  readonly #format: ResultFormat;
  readonly #expected: number;
  #lines = 0;
  #inQuotes = false;
  #tail = '';

  /** `expected` is how many rows had finished before the export was asked for. */
  constructor(bagId: number, format: ResultFormat, expected: number) {
    this.#bagId = bagId;
    this.#format = format;
    this.#expected = expected;
  }

  add(bytes: Uint8Array): void {
    const keptBytes = END_MARKS[this.#format]?.[1] ?? 1;
    this.#tail = (this.#tail + String.fromCharCode(...bytes.subarray(-keptBytes))).slice(
      -keptBytes,
    );
    const isCsv = this.#format === 'csv';
    for (let at = 0; at < bytes.length; at++) {
      if (isCsv && bytes[at] === QUOTE) this.#inQuotes = !this.#inQuotes;
      else if (bytes[at] === LINE_END && !this.#inQuotes) this.#lines += 1;
    }
  }

  /** What to tell the user, if the bytes so far are not all of the export. */
  get shortfall(): string | undefined {
    const [mark] = END_MARKS[this.#format] ?? [];
    if (mark) {
      if (this.#tail.startsWith(mark)) return undefined;
      return `The results of bag ${this.#bagId} were cut short. Fetch them again.`;
    }
    const rows = Math.max(0, this.#lines - (this.#format === 'csv' ? 1 : 0));
    const inRow = this.#inQuotes || !['', '\n'].includes(this.#tail);
    if (rows >= this.#expected && !inRow) return undefined;
    return cutShort(this.#bagId, rows, Math.max(this.#expected, rows + 1));
  }
}

export function cutShort(bagId: number, rows: number, expected: number): string {
  return `The results of bag ${bagId} were cut short, after ${rows} of ${expected} rows. Fetch them again.`;
}
