// The language leaves the digits of `(0.1).toString(36)` to each browser, and the last bits of a
// long `parseInt` too.
import { wrap } from './replace.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** Half the distance from `value` to the next larger double. */
function halfGap(value: number): number {
  const double = Float64Array.of(value);
  const bits = new BigUint64Array(double.buffer);
  bits[0] = (bits[0] as bigint) + 1n;
  return Math.max(((double[0] as number) - value) / 2, Number.MIN_VALUE);
}

/** The fewest digits that tell `value` from its neighbours, the last one rounded. */
export function inRadix(value: number, radix: number): string {
  if (value < 0) return `-${inRadix(-value, radix)}`;
  let whole = BigInt(Math.floor(value));
  const digits: number[] = [];
  let rest = value % 1;
  for (let slack = halfGap(value); rest >= slack; ) {
    rest *= radix;
    slack *= radix;
    const digit = Math.floor(rest);
    digits.push(digit);
    rest -= digit;
    if ((rest > 0.5 || (rest === 0.5 && digit % 2 === 1)) && rest + slack > 1) {
      while (digits.at(-1) === radix - 1) digits.pop();
      if (digits.length === 0) whole++;
      else digits.push((digits.pop() as number) + 1);
      break;
    }
  }
  const fraction = digits.map((digit) => DIGITS[digit]).join('');
  return whole.toString(radix) + (fraction && `.${fraction}`);
}

/** The double nearest to the digits that `text` begins with. */
export function parseLong(text: string, radix: number): number {
  const [, sign, digits = ''] = /^\s*([+-]?)([\da-z]*)/i.exec(text) ?? [];
  let whole = 0n;
  for (const character of digits.toLowerCase()) {
    const digit = DIGITS.indexOf(character);
    if (digit >= radix) break;
    whole = whole * BigInt(radix) + BigInt(digit);
  }
  return Number(sign === '-' ? -whole : whole);
}

export function fixRadixDigits(): void {
  wrap(globalThis, 'parseInt', (original) => (text: unknown, radix = 0) => {
    const value = original(text, radix);
    const isExact = !Number.isFinite(value) || Number.isSafeInteger(value) || radix % 16 === 0;
    return isExact ? value : parseLong(String(text), radix | 0);
  });
  wrap(Number, 'parseInt', () => parseInt);
  wrap(
    Number.prototype,
    'toString',
    (original) =>
      function (radix?: number): string {
        // This also refuses a bad radix.
        const text = original.call(this, radix);
        const value = Number(this);
        const base = Math.trunc(radix ?? 10);
        if (base === 10 || Number.isSafeInteger(value) || !Number.isFinite(value)) return text;
        return inRadix(value, base);
      },
  );
}
