// Numbers as text. A whole number has neither a point nor an exponent, and any number of digits.

const WHOLE = /^-?\d+$/;

/** A number in its own spelling, where a double would be written otherwise: `2.0`, or 20 digits. */
export class Numeral {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  valueOf(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }
}

/** A double past 2^53 gets an exponent, so that it is never taken for an exact whole number. */
export function spellNumber(value: number): string {
  if (Object.is(value, -0)) return '-0.0';
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/** The spelling that makes a finite number a `float` in Python. */
export function spellFloat(value: number): string {
  const text = spellNumber(value);
  return WHOLE.test(text) ? `${text}.0` : text;
}

export function isNumeric(value: unknown): value is number | Numeral {
  return typeof value === 'number' || value instanceof Numeral;
}

export function isSpelledWhole(value: number | Numeral): boolean {
  return typeof value === 'number' ? Number.isSafeInteger(value) : WHOLE.test(value.text);
}

/** Whether a number's text is a whole number that a double cannot be trusted to hold. */
export function isLongWhole(text: string): boolean {
  return text.length > 15 && WHOLE.test(text) && !Number.isSafeInteger(Number(text));
}

/** A number's digits from the first to the last that is not 0. */
export function significantDigits(value: number | Numeral | string): string {
  const digits = String(value).replace(/[eE].*|\D/g, '');
  return /[1-9](?:\d*[1-9])?/.exec(digits)?.[0] ?? '';
}
