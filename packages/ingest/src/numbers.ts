/** A number as programs write it. A leading zero, as in `007`, marks an identifier. */
export const PLAIN_NUMBER = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** The value of a plain number, unless a double would change an integer or run out of range. */
export function exactNumber(text: string): number | undefined {
  const value = Number(text);
  if (value === 0) return /^[^e]*[1-9]/i.test(text) ? undefined : 0;
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  return Number.isFinite(value) && /[.e]/i.test(text) ? value : undefined;
}
