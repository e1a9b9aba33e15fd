import { isLongWhole, Numeral, significantDigits, spellFloat } from '@tabgrid/core';

/** A number as programs write it. A leading zero, as in `007`, marks an identifier. */
export const PLAIN_NUMBER = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Nobody writes a number as `0E7` or `+4915112345678`. */
export const NUMBER_LOOKALIKE = /^(?:0+e0*[1-9]\d*|\+\d{10,})$/i;
/** How R, pandas, databases and people write that a value is missing. */
export const MISSING = /^(?:n\/?a|#n\/a|<na>|null|none|nil|nat|missing|\\N|\.)$/i;

const NOT_FINITE = /^([+−-]?)(?:(NaN|nan|NAN)|[Ii]nf(?:inity)?|INF(?:INITY)?|∞)$/;
/** Versions have few digits, and only so many are remembered. */
const VERSION_LIKE = /^\d{1,4}[.,]\d{0,2}[1-9]0{0,2}$|^\d{1,4}E\d{1,3}$/;
const REMEMBERED = 100_000;

/** The value of a plain number, unless it is out of a double's range. A whole number keeps its digits. */
export function exactNumber(text: string): number | Numeral | undefined {
  const unsigned = text[0] === '+' ? text.slice(1) : text;
  if (isLongWhole(unsigned)) return new Numeral(unsigned);
  const value = Number(text);
  if (value === 0) return /^[^e]*[1-9]/i.test(text) ? undefined : text === '-0' ? 0 : value;
  return Number.isFinite(value) ? value : undefined;
}

export function notFinite(text: string): number | undefined {
  const [found, sign, nan] = NOT_FINITE.exec(text) ?? [];
  if (!found) return undefined;
  return nan ? Number.NaN : sign === '' || sign === '+' ? Infinity : -Infinity;
}

export function isFraction(value: number | Numeral | undefined): boolean {
  const number = Number(value);
  return Number.isFinite(number) && !Number.isInteger(number);
}

/** The number as one that Python takes for a `float`. A whole number that would lose digits stays whole. */
export function asFloat(value: number | Numeral): number | Numeral {
  const number = Number(value);
  if (!Number.isInteger(number)) return value;
  if (value instanceof Numeral) {
    const isKept = significantDigits(number) === significantDigits(value);
    if (!/^-?\d+$/.test(value.text) || !(isKept || BigInt(number) === BigInt(value.text)))
      return value;
  }
  return new Numeral(spellFloat(number));
}

/** Finds two texts that would become one number, as the versions 3.1 and 3.10 would. */
export class Merges {
  readonly #texts = new Map<number, string>();

  /** Returns the earlier text that `text` would merge with. */
  see(text: string): string | undefined {
    if (text.length > 10 || !VERSION_LIKE.test(text)) return undefined;
    const value = Number(text.replace(',', '.'));
    const earlier = this.#texts.get(value);
    if (earlier === undefined && this.#texts.size < REMEMBERED) this.#texts.set(value, text);
    return earlier === text ? undefined : earlier;
  }
}
