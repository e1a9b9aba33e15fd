import { type ColumnType, isNumeric, Refusal, spellNumber, type Written } from '@tabgrid/core';
import { notOfType, textAs } from '../declared.ts';
import { asFloat, isFraction, MISSING, NUMBER_LOOKALIKE } from '../numbers.ts';
import { columnFlag } from '../rules.ts';
import { quote } from '../task-input.ts';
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
import { type Cell, Spellings } from './spellings.ts';

/** `mark` is the cell's entry in its row's `marks`. */
export type CellReader = (text: string, mark: boolean | undefined, row: number) => Written;

/** What the whole table shows. */
export interface Conventions {
  /** The notations that some column leaves no doubt about. */
  settled: Set<Notation>;
  /** Whether some numbers are not marked as text, so that a mark means something. */
  hasBareValues: boolean;
  note(sentence: string): void;
}

/** `labels` are the row names of R and pandas, which R puts in quotes even when they count the rows. */
export type Role = ColumnType | 'ids' | 'labels';

const NOTATIONS = [pointNumber, commaNumber, boolean, dayFirstDate, monthFirstDate, clearDate];
const LONGEST_VALUE_CHARS = 400;
const SHEET_ERROR = /^#(?:DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|#{3,})$/;
/** Text that was probably meant as a number: `<5`, `(12)`, `12-`, `25%`, `1 200`, `5 kg`, `about 5`. */
const NEAR_NUMBER =
  /^[+-]?(?:nan|inf(?:inity)?)$|^[-–?]$|^(?:[-–(<>≤≥~≈$€£#=']+ ?|(?:about|approx|ca|c)\.? )?[+-]?\d[\d., ]*(?:e[+-]?\d+)?(?:[-)%*?€]| \S{1,4})?$/i;
/** Digits that stay text on purpose: `007`, `1.2.3`, `1,2,3`. */
const CODE = /^[+-]?\d+$|^0\d[\d.]*$|^\d+(?:\.\d+){2,}$|^-?[\d.]+(?:, ?-?[\d.]+)+,?$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;
/** In a column with this many numbers for each word, the words are taken for typing mistakes. */
const NUMBERS_PER_SLIP = 100;
/** After this many words a column is text, and its other cells need no study. */
const SURELY_TEXT_WORDS = 1_000;

/** Learns from all of a column's cells how to read them. */
export class Column {
  readonly name: string;
  numberCount = 0;
  sum = 0;
  wordCount = 0;
  firstWord?: Cell;
  hasBareValues = false;
  /** The notations in which every cell so far makes sense. */
  #notations: Notation[] = NOTATIONS;
  readonly #withFractions = new Set<Notation>();
  readonly #table: Table;
  readonly #role?: Role;
  readonly #spellings = new Spellings();
  #first?: Cell;
  /** The first cell that two of the notations read differently. */
  #twoWays?: Cell;
  #nearNumber?: Cell;
  #hasCode = false;
  #allDaySerials = true;
  #hasMarked = false;
  #hasBare = false;
  /** Whether a cell that is marked as text would be spelled otherwise as a number. */
  #hasMarkedLookalike = false;

  constructor(name: string, table: Table, role?: Role) {
    this.name = name;
    this.#table = table;
    this.#role = role;
    // A column of task ids may mix words with integers, and its `1,2` or `1.10` stays text.
    if (role === 'ids') this.#notations = [plainInteger];
  }

  where(row: number): string {
    return `${this.#table.name}, row ${row}, column ${quote(this.name)}`;
  }

  see(text: string, mark: boolean | undefined, row: number): void {
    if (text === '' || this.#role === 'text' || this.#role === 'json') return;
    if (this.#role !== 'ids' && text.length <= 7 && MISSING.test(text)) {
      this.hasBareValues ||= mark === false && this.#hasMarked;
      return;
    }
    if (text[0] === '#' && SHEET_ERROR.test(text)) {
      throw this.#refuse({ row, text }, 'is a spreadsheet error. Fix the formula or the cell');
    }
    this.#hasMarked ||= mark === true;
    this.#hasBare ||= mark === false;
    if (this.wordCount >= SURELY_TEXT_WORDS && this.#notations.length === 0) return;
    this.#first ??= { row, text };
    const isLookalike = NUMBER_LOOKALIKE.test(text);
    const isReadable = text.length <= LONGEST_VALUE_CHARS && !isLookalike;
    this.#narrow(text, row, isReadable);
    if (this.#role === 'ids') return;
    const number = isReadable ? (pointNumber(text) ?? commaNumber(text)) : undefined;
    const isValue =
      number !== undefined || (!this.#table.isWorkbook && boolean(text) !== undefined);
    this.hasBareValues ||= mark === false && isValue;
    if (number !== undefined) {
      const value = Number(number);
      this.numberCount++;
      this.sum += value;
      this.#allDaySerials &&= value > 25_000 && value < 60_000;
      if (INTEGER.test(text) || !Number.isFinite(value)) return;
      this.#spellings.see(text, row);
      this.#hasMarkedLookalike ||=
        mark === true && typeof number === 'number' && spellNumber(number) !== text;
    } else if (isLookalike || CODE.test(text)) {
      this.#hasCode = true;
    } else if (isReadable && NEAR_NUMBER.test(text) && this.wordCount === 0) {
      this.#nearNumber ??= { row, text };
    } else {
      this.wordCount++;
      this.firstWord ??= { row, text };
    }
  }

  #narrow(text: string, row: number, isReadable: boolean): void {
    const notations = this.#notations;
    if (notations.length === 0) return;
    // Nearly every cell of a long column is one of these two cases, and changes nothing.
    const [first] = notations as [Notation];
    if (notations.length <= 2 && first === pointNumber && isReadable && INTEGER.test(text)) return;
    const isKnown = notations.length === 1 && this.#withFractions.has(first);
    if (isKnown && isReadable && first(text) !== undefined) return;

    const values = notations.map((read) => (isReadable ? read(text) : undefined));
    this.#notations = notations.filter((read, at) => {
      const value = values[at];
      if (isNumeric(value) && isFraction(value)) this.#withFractions.add(read);
      return value !== undefined;
    });
    if (this.#notations.length > 1 && !this.#twoWays) {
      const [one, other] = values.filter((value) => value !== undefined);
      if (String(one) !== String(other)) this.#twoWays = { row, text };
    }
  }

  /**
   * The notation that this column proves the file to use, if any. Dots alone do not prove a decimal
   * comma, because `1.200.300` may be a version number.
   */
  proven(hasBareValues: boolean): Notation[] {
    const [only, other] = this.#notations;
    if (!only || other || this.#isMarkedText(hasBareValues)) return [];
    return only === commaNumber && !this.#spellings.withComma ? [] : [only];
  }

  #isMarkedText(hasBareValues: boolean): boolean {
    if (this.#role && this.#role !== 'labels') return false;
    const isAllMarked =
      this.#hasMarked && !this.#hasBare && hasBareValues && this.#role !== 'labels';
    if (!this.#table.isWorkbook) return isAllMarked || (this.#hasMarkedLookalike && hasBareValues);
    // A workbook stores as text whatever its program could not read, so only names and versions stay so.
    const { padded, wellLike, isAllDigits, withComma } = this.#spellings;
    const isNumbers = this.#notations[0] === pointNumber && !withComma;
    return (
      isNumbers &&
      ((this.#hasMarkedLookalike && Boolean(padded ?? wellLike)) || (isAllMarked && isAllDigits))
    );
  }

  reader(conventions: Conventions): CellReader {
    const role = this.#role;
    if (role && role !== 'ids' && role !== 'labels') return this.#declared(role, conventions);
    if (this.#isMarkedText(conventions.hasBareValues)) {
      return (text, mark) => (mark === false && (text === '' || MISSING.test(text)) ? null : text);
    }
    const read = this.#notation(conventions);
    if (!read) {
      // R leaves NA out of the quotes that it puts around all text.
      const isAllMissing = !this.#first && conventions.hasBareValues;
      return (text, mark) =>
        text === '' || (isAllMissing && mark === false && text === 'NA') ? null : plainText(text);
    }
    if (!this.#withFractions.has(read)) return (text) => read(text.trim()) ?? null;
    return (text) => {
      const value = read(text.trim());
      return isNumeric(value) ? asFloat(value) : null;
    };
  }

  /** A lone mark before three digits groups thousands in an integer, and marks decimals in a number. */
  #declared(type: ColumnType, { settled }: Conventions): CellReader {
    const hasPoints = settled.has(pointNumber);
    const isNumber = type === 'integer' || type === 'number';
    const plain = (text: string): string => {
      const mark = GROUPED.exec(text)?.[1];
      const isDecimal =
        mark === '.' ? hasPoints || this.#table.decimalComma === 'never' : settled.has(commaNumber);
      if (type === 'integer' && mark && !isDecimal) return text.replaceAll(mark, '');
      if (
        /^[\d+-][\d.]*(?:e[+-]?\d+)?$/i.test(text) &&
        !(mark && settled.has(commaNumber) && !hasPoints)
      )
        return text;
      const value = hasPoints
        ? (pointNumber(text) ?? commaNumber(text))
        : (commaNumber(text) ?? pointNumber(text));
      return value === undefined ? text : String(value);
    };
    return (text, mark, row) => {
      if (text === '') return type === 'text' && mark ? '' : null;
      const value = textAs(type, isNumber ? plain(text.trim()) : text);
      if (value !== undefined) return value;
      throw new Refusal(`${this.where(row)}: ${notOfType(this.name, type, text)}.`);
    };
  }

  #notation(conventions: Conventions): Notation | undefined {
    const first = this.#first;
    if (!first) return undefined;
    const [one, other] = this.#notations;
    if (!one) return this.#checkText();
    if (one === pointNumber || one === commaNumber) {
      const read = this.#numberNotation(conventions);
      return read && this.#isMeantAsNumbers(first, conventions) ? read : undefined;
    }
    if (!other || !this.#twoWays) return one;
    const { settled } = conventions;
    if (settled.has(one) !== settled.has(other)) return settled.has(one) ? one : other;
    const advice = `Write 2024-01-31, or give ${this.#flag('text')}`;
    throw this.#refuse(this.#twoWays, `may have the day or the month first. ${advice}`);
  }

  /** A file has one decimal mark, so a comma between digits is a list's where points mark decimals. */
  #numberNotation({ settled, note }: Conventions): Notation | undefined {
    const [one, other] = this.#notations;
    const { decimalComma } = this.#table;
    const { withComma, groupsByComma, uneven } = this.#spellings;
    const [hasPoints, hasCommas] = [settled.has(pointNumber), settled.has(commaNumber)];
    if (one === commaNumber) {
      if (!withComma)
        return !hasPoints && (hasCommas || decimalComma === 'usual') ? one : undefined;
      if (hasPoints && decimalComma !== 'usual') return undefined;
      if (hasPoints || decimalComma === 'never' || (uneven && decimalComma === 'possible')) {
        const advice = `Give ${this.#flag('number')} or ${this.#flag('text')}`;
        throw this.#refuse(withComma, `may be a number with a decimal comma, or a list. ${advice}`);
      }
      if (decimalComma === 'possible') {
        note(
          `The column ${quote(this.name)} was read with decimal commas. If it holds lists, give ${this.#flag('text')}.`,
        );
      }
      return one;
    }
    const twoWays = other && this.#twoWays;
    if (twoWays) {
      const isGerman =
        hasCommas &&
        !hasPoints &&
        (decimalComma === 'usual' || (withComma && decimalComma !== 'never'));
      if (isGerman) return commaNumber;
      const isPlain =
        !withComma && (decimalComma === 'never' || (decimalComma === 'possible' && !hasCommas));
      if (!isPlain && !hasPoints && !(groupsByComma && decimalComma === 'never'))
        throw this.#unclearNumber(twoWays);
    }
    if (!withComma || groupsByComma) return pointNumber;
    const advice = `Give ${this.#flag(this.#withFractions.has(pointNumber) ? 'number' : 'integer')} or ${this.#flag('text')}`;
    throw this.#refuse(
      withComma,
      `may have a comma between its thousands, or be a list. ${advice}`,
    );
  }

  /** Throws where the cells could be read as numbers, but may not be meant so. */
  #isMeantAsNumbers(first: Cell, { hasBareValues }: Conventions): boolean {
    const either = `Give ${this.#flag('text')} or ${this.#flag('number')}`;
    if (this.numberCount > 0 && this.#allDaySerials && /(?:^|[_ ])(?:date|day)$/i.test(this.name)) {
      const advice = `Write it as 2024-01-31, or give ${this.#flag('number')}`;
      throw this.#refuse(first, `looks like a spreadsheet's code for a date. ${advice}`);
    }
    const { merged, padded, uneven, wellLike } = this.#spellings;
    if (merged)
      throw this.#refuse(merged, `and ${quote(merged.twin)} would be one number. ${either}`);
    const suspect =
      this.#hasMarked && !hasBareValues && (wellLike?.text.includes('E') ? wellLike : uneven);
    if (suspect)
      throw this.#refuse(suspect, `is in quotes like every cell, so it may be text. ${either}`);
    const isTextBesideNumbers =
      this.#table.isWorkbook && this.#hasMarked && !this.#hasBare && hasBareValues;
    if (/(?:^|[_ .-])(?:version|ver|release)s?$/i.test(this.name))
      return !padded && !isTextBesideNumbers;
    if (!isTextBesideNumbers || this.#role === 'labels') return true;
    throw this.#refuse(first, `is a number that is stored as text. ${either}`);
  }

  /** One odd cell must not quietly turn a column of numbers into text. */
  #checkText(): undefined {
    if (this.numberCount === 0 || this.#hasCode) return;
    if (this.wordCount >= Math.min(SURELY_TEXT_WORDS, (this.numberCount + 1) / NUMBERS_PER_SLIP))
      return;
    const odd = this.#nearNumber ?? this.firstWord;
    if (!odd) throw this.#unclearNumber(this.#spellings.withComma ?? (this.#first as Cell));
    const advice = `Write a plain number, leave it empty, or give ${this.#flag('text')}`;
    throw this.#refuse(odd, `is text in a column of numbers. ${advice}`);
  }

  #unclearNumber(cell: Cell): Refusal {
    const advice = `Give ${this.#flag('number')} for decimals, ${this.#flag('integer')} for thousands, or ${this.#flag('text')}`;
    return this.#refuse(cell, `has a separator that may mark decimals or thousands. ${advice}`);
  }

  #flag(type: ColumnType): string {
    return columnFlag(this.name, type);
  }

  #refuse({ row, text }: Cell, advice: string): Refusal {
    return new Refusal(`${this.where(row)}: ${quote(text)} ${advice}.`);
  }
}
