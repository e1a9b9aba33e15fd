import { isNumeric, type Numeral, significantDigits } from '../values/numeral.ts';
import { isParent, type Written } from '../values/read.ts';

function numbersAgree(a: number | Numeral, b: number | Numeral, tolerance: number): boolean {
  const [x, y] = [Number(a), Number(b)];
  if (!Number.isFinite(x) || !Number.isFinite(y)) return String(a) === String(b);
  if (tolerance > 0) return Math.abs(x - y) <= tolerance * Math.max(Math.abs(x), Math.abs(y));
  // Digits past a double's are part of the result too.
  return x === y && (a === b || significantDigits(a) === significantDigits(b));
}

/** With no tolerance, every digit and the order of keys count. NaN agrees with NaN. */
export function outputsAgree(
  a: Written | undefined,
  b: Written | undefined,
  tolerance: number,
): boolean {
  if (isNumeric(a) && isNumeric(b)) return numbersAgree(a, b, tolerance);
  if (!isParent(a) || !isParent(b)) return a === b;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, i) => outputsAgree(item, b[i], tolerance));
  }
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === others.length &&
    keys.every(
      (key, at) =>
        (tolerance > 0 ? Object.hasOwn(b, key) : key === others[at]) &&
        outputsAgree(a[key], b[key], tolerance),
    )
  );
}
