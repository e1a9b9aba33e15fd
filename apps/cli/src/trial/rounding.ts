// Whether two machines' results are the same but for rounding.
import { inOrder, isNumeric, isParent, isSpelledWhole, type Written } from '@tabgrid/core';

const DOUBLE_TOLERANCE = 1e-9;
const SINGLE_TOLERANCE = 1e-5;
/** What is left where two nearly equal numbers were subtracted. */
const NOISE = 1e-12;
const NUMBER = /(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)/i;

function isNear(a: number, b: number, slack = 0): boolean {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return Object.is(a, b);
  const isSingle = [a, b].every(
    (each) => Math.fround(each) === each && !Number.isInteger(2 ** 8 * each),
  );
  const tolerance = isSingle ? SINGLE_TOLERANCE : DOUBLE_TOLERANCE;
  return Math.abs(a - b) <= Math.max(tolerance * Math.max(Math.abs(a), Math.abs(b)), NOISE, slack);
}

/** A printed fraction may also differ by one in its last digit. */
function isSameWord(a: string, b = ''): boolean {
  const [, decimals, exponent = 0] = /^-?\d+\.(\d+)(?:e(.+))?$/i.exec(a) ?? [];
  if (a === b || !/[.e]/i.test(a + b) || !NUMBER.test(a)) return a === b;
  return isNear(
    Number(a),
    Number(b),
    decimals ? 1.5 * 10 ** (Number(exponent) - decimals.length) : 0,
  );
}

function lineAlignedTo(line: string, other = ''): string {
  const [words, others] = [line.split(NUMBER), other.split(NUMBER)];
  const isSame =
    words.length === others.length && words.every((word, at) => isSameWord(word, others[at]));
  return isSame ? other : line;
}

/** `value`, with each part that differs from `other`'s only by rounding replaced by that part. */
export function alignedTo(value: Written, other: Written | undefined): Written {
  if (typeof value === 'string' && typeof other === 'string') {
    const lines = other.split('\n');
    return value
      .split('\n')
      .map((line, at) => lineAlignedTo(line, lines[at]))
      .join('\n');
  }
  if (isNumeric(value) && isNumeric(other)) {
    const areWhole = isSpelledWhole(value) && isSpelledWhole(other);
    return !areWhole && isNear(Number(value), Number(other)) ? other : value;
  }
  if (!isParent(value) || !isParent(other)) return value;
  const members = Object.entries(value).map(([key, each]): [string, Written] => [
    key,
    alignedTo(each, other[key]),
  ]);
  return Array.isArray(value) ? members.map(([, each]) => each) : inOrder(members);
}
