import { Refusal } from '@tabgrid/core';
import { isCostName, notACost, quote } from '../task-input.ts';
import {
  boolean,
  clearDate,
  commaNumber,
  dayFirstDate,
  INTEGER,
  monthFirstDate,
  type Notation,
  plainInteger,
  plainText,
  pointNumber,
} from './notations.ts';
import type { Table } from './row.ts';

export interface Cell {
  row: number;
  text: string;
}

export type CellReader = (cell: string) => number | boolean | string | null;

const NOTATIONS = [pointNumber, commaNumber, boolean, dayFirstDate, monthFirstDate, clearDate];
const LONGEST_VALUE_CHARS = 400;
const MISSING = /^(?:n\/?a|#n\/a|null)$/i;
const SHEET_ERROR = /^#(?:DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|#{3,})$/;
/** Text that was probably meant as a number: `NaN`, `<5`, `(12)`, `12-`, `25%`, `1 200`, `5 kg`, `about 5`. */
const NEAR_NUMBER =
  /^[+-]?(?:nan|inf(?:inity)?|∞)$|^[-–?]$|^(?:[-–(<>≤≥~≈$€£#=']+ ?|(?:about|approx|ca|c)\.? )?[+-]?\d[\d., ]*(?:e[+-]?\d+)?(?:[-)%*?€]| \S{1,4})?$/i;
/** Digits that stay text on purpose: `007`, integers past 2^53, `1.2.3`. */
const CODE = /^[+-]?\d+$|^0\d[\d.]*$|^\d+(?:\.\d+){2,}$/;
/** In a column with this many numbers for each word, the words are taken for typing mistakes. */
const NUMBERS_PER_SLIP = 100;
/** After this many words a column is text, and its other cells need no study. */
const SURELY_TEXT_WORDS = 1_000;

/** Learns from all of a column's cells how to read them. */
export class Column {
  readonly name: string;
  /** The notations in which every cell so far makes sense. */
  #notations: Notation[] = NOTATIONS;
  numberCount = 0;
  sum = 0;
  wordCount = 0;
  firstWord?: Cell;
  readonly #table: Table;
  readonly #isCost: boolean;
  #first?: Cell;
  /** The first cell that two of the notations read differently. */
  #twoWays?: Cell;
  #firstWithComma?: Cell;
  #nearNumber?: Cell;
  #hasCode = false;
  #allDaySerials = true;
  /** A column of task ids may mix words with integers, and its `1,2` or `1.10` stays text. */
  readonly #holdsIds: boolean;

  constructor(name: string, table: Table, holdsIds = false) {
    this.#holdsIds = holdsIds;
    if (holdsIds) this.#notations = [plainInteger];
    this.name = name;
    this.#table = table;
    this.#isCost = isCostName(name);
  }

  where(row: number): string {
    return `${this.#table.name}, row ${row}, column ${quote(this.name)}`;
  }

  see(text: string, row: number): void {
    if (text === '' || (!this.#holdsIds && text.length <= 4 && MISSING.test(text))) return;
    if (text[0] === '#' && SHEET_ERROR.test(text)) {
      throw this.#refuse({ row, text }, 'is a spreadsheet error. Fix the formula or the cell');
    }
    if (this.wordCount >= SURELY_TEXT_WORDS && this.#notations.length === 0) return;
    this.#first ??= { row, text };
    if (this.#holdsIds) {
      this.#narrow(text, row, true);
      return;
    }
    const short = text.length <= LONGEST_VALUE_CHARS;
    const number = short ? (pointNumber(text) ?? commaNumber(text)) : undefined;
    if (this.#isCost && !(number !== undefined && number > 0))
      throw notACost(this.where(row), text);
    if (number !== undefined) {
      this.numberCount++;
      this.sum += number;
      this.#allDaySerials &&= number > 25_000 && number < 60_000;
      if (text.includes(',')) this.#firstWithComma ??= { row, text };
    } else if (CODE.test(text)) {
      this.#hasCode = true;
    } else if (short && NEAR_NUMBER.test(text) && this.wordCount === 0) {
      this.#nearNumber ??= { row, text };
    } else {
      this.wordCount++;
      this.firstWord ??= { row, text };
    }
    this.#narrow(text, row, short);
  }

  #narrow(text: string, row: number, short: boolean): void {
    const notations = this.#notations;
    if (notations.length === 0) return;
    // Nearly every cell of a long column is one of these two cases, and changes nothing.
    if (notations.length === 1 && short && notations[0]?.(text) !== undefined) return;
    if (notations.length === 2 && notations[0] === pointNumber && INTEGER.test(text)) return;
    const values = this.#notations.map((read) => (short ? read(text) : undefined));
    this.#notations = this.#notations.filter((_, at) => values[at] !== undefined);
    if (this.#notations.length > 1 && !this.#twoWays) {
      const [one, other] = values.filter((value) => value !== undefined);
      if (one !== other) this.#twoWays = { row, text };
    }
  }

  /**
   * The notation that this column proves the file to use, if any. Dots alone do not prove a decimal
   * comma, because `1.200.300` may be a version number.
   */
  get proven(): Notation[] {
    const [only, other] = this.#notations;
    return !only || other || (only === commaNumber && !this.#firstWithComma) ? [] : [only];
  }

  /** `settled` holds the notations that other columns leave no doubt about. */
  reader(settled: Set<Notation>): CellReader {
    const read = this.#notation(settled);
    if (!read) return (cell) => (cell === '' ? null : plainText(cell));
    return (cell) => read(cell.trim()) ?? null;
  }

  #notation(settled: Set<Notation>): Notation | undefined {
    if (!this.#first) return undefined;
    const [one, other] = this.#notations;
    if (!one) return this.#checkText();
    if (this.numberCount > 0 && this.#allDaySerials && /(?:^|[_ ])(?:date|day)$/i.test(this.name)) {
      const advice = 'Write it as 2024-01-31, or rename the column if it holds numbers';
      throw this.#refuse(this.#first, `looks like a spreadsheet's code for a date. ${advice}`);
    }
    const { decimalComma } = this.#table;
    const comma = this.#firstWithComma;
    if (one === commaNumber) {
      if (comma && decimalComma === 'never') throw this.#unclearNumber(comma);
      return settled.has(one) || decimalComma === 'usual' || this.#isCost ? one : undefined;
    }
    if (!other || !this.#twoWays) return one;
    if (one === pointNumber && !comma && decimalComma === 'never') return one;
    if (settled.has(one) !== settled.has(other)) return settled.has(one) ? one : other;
    if (one !== pointNumber) {
      throw this.#refuse(this.#twoWays, 'may have the day or the month first. Write 2024-01-31');
    }
    if (!comma && decimalComma === 'possible' && !settled.has(other)) return one;
    throw this.#unclearNumber(this.#twoWays);
  }

  /** One odd cell must not quietly turn a column of numbers into text. */
  #checkText(): undefined {
    if (this.numberCount === 0 || this.#hasCode) return;
    if (this.wordCount >= Math.min(SURELY_TEXT_WORDS, (this.numberCount + 1) / NUMBERS_PER_SLIP))
      return;
    const odd = this.#nearNumber ?? this.firstWord;
    if (!odd) throw this.#unclearNumber(this.#firstWithComma ?? (this.#first as Cell));
    const advice = 'Write a plain number or leave it empty (JSON inputs can mix the two)';
    throw this.#refuse(odd, `is text in a column of numbers. ${advice}`);
  }

  #unclearNumber(cell: Cell): Refusal {
    const advice =
      'Write numbers as 1234.5, with no thousands separators, in a comma-separated file';
    return this.#refuse(cell, `has a separator that may mark decimals or thousands. ${advice}`);
  }

  #refuse({ row, text }: Cell, advice: string): Refusal {
    return new Refusal(`${this.where(row)}: ${quote(text)} ${advice}.`);
  }
}
