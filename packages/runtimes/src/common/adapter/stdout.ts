import { Numeral, readWritten, significantDigits, writeValue } from '@tabgrid/core';

const DOUBLE_DIGITS = 17;

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(
      'What the program printed is not UTF-8. Give --stdout NAME to return it as a file.',
    );
  }
}

/** A lone `131e10` is more likely hex than a number, and a reader would cut 40 decimals to 17. */
function isOnlyLikeANumber({ text }: Numeral): boolean {
  if (/^-?\d+$/.test(text)) return false;
  const fits = significantDigits(text).length <= DOUBLE_DIGITS && Number.isFinite(Number(text));
  return !fits || /^\d+e\d+$/i.test(text);
}

function refuseTwice(): never {
  throw new SyntaxError('A key comes twice');
}

/** The output as JSON text: the value, if the program printed JSON, and otherwise the exact text. */
export function readStdout(bytes: Uint8Array): string {
  const text = decode(bytes);
  try {
    const value = readWritten(text, { bareWords: true, onTwice: refuseTwice });
    return writeValue(value instanceof Numeral && isOnlyLikeANumber(value) ? text : value);
  } catch {
    return JSON.stringify(text);
  }
}
