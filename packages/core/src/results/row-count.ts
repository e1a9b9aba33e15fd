import type { ResultFormat } from '../protocol/scientist.ts';

const MARKS = { csv: /["\n]/g, jsonl: /\n/g };

/** Counts the whole rows of an export as its text passes, to tell whether it was cut short. */
export class RowCount {
  readonly #bagId: number;
  readonly #format: ResultFormat;
  readonly #expected: number;
  #lines = 0;
  #inQuotes = false;
  #inRow = false;

  /** `expected` is how many tasks had finished before the export was asked for. */
  constructor(bagId: number, format: ResultFormat, expected: number) {
    this.#bagId = bagId;
    this.#format = format;
    this.#expected = expected;
  }

  add(text: string): void {
    for (const mark of text.match(MARKS[this.#format]) ?? []) {
      if (mark === '"') this.#inQuotes = !this.#inQuotes;
      else if (!this.#inQuotes) this.#lines += 1;
    }
    if (text) this.#inRow = this.#inQuotes || !text.endsWith('\n');
  }

  /** What to tell the user, if the text so far is not all of the export. */
  get shortfall(): string | undefined {
    const rows = Math.max(0, this.#lines - (this.#format === 'csv' ? 1 : 0));
    if (rows >= this.#expected && !this.#inRow) return undefined;
    return cutShort(this.#bagId, rows, Math.max(this.#expected, rows + 1));
  }
}

export function cutShort(bagId: number, rows: number, expected: number): string {
  return `The results of bag ${bagId} were cut short, after ${rows} of ${expected} rows. Fetch them again.`;
}
