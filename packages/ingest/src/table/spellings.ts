import { Merges } from '../numbers.ts';

export interface Cell {
  row: number;
  text: string;
}

/** Watches how a column's numbers are spelled, for signs that they are versions, names or lists. */
export class Spellings {
  /** A cell that is the same number as an earlier one, which is spelled `twin`. */
  merged?: Cell & { twin: string };
  /** A cell such as `3.10`, whose last zero a number would lose. */
  padded?: Cell;
  /** A cell such as `1E4`, which names a well as often as a number. */
  wellLike?: Cell;
  withComma?: Cell;
  /** Whether a cell such as `1,234.5` or `12,000` shows that commas group thousands. */
  groupsByComma = false;
  /** Whether no number has a point, a comma or an exponent. */
  isAllDigits = true;
  readonly #merges = new Merges();
  readonly #decimals = new Set<number>();

  see(text: string, row: number): void {
    this.isAllDigits &&= /^\d+$/.test(text);
    const twin = this.merged ? undefined : this.#merges.see(text);
    if (twin) this.merged = { row, text, twin };
    if (text.includes(',')) {
      this.withComma ??= { row, text };
      this.groupsByComma ||= /,\d{3}\.|,0\d\d/.test(text);
    }
    if (/^\d+E\d+$/i.test(text)) this.wellLike ??= { row, text };
    const decimals = /^\d+[.,](\d+)$/.exec(text)?.[1];
    if (decimals === undefined) return;
    this.#decimals.add(decimals.length);
    if (/[1-9]0+$/.test(decimals)) this.padded ??= { row, text };
  }

  /** A program writes every number with the same decimals or with no last zero. It never mixes 3.9 with 3.10. */
  get uneven(): Cell | undefined {
    return this.#decimals.size > 1 ? this.padded : undefined;
  }
}
