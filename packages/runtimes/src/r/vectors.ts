// The type in R of each value of an input.
import { isLongWhole, isNumeric, isParent, Numeral, type Written } from '@tabgrid/core';

/** R's own numbers for its types. */
export const [NIL, LOGICAL, INTEGER, DOUBLE, TEXT, LIST, RAW] = [0, 10, 13, 14, 16, 19, 24];

/** A whole number that a double would round arrives as its digits. */
function typeOf(value: Written): number {
  if (typeof value === 'string' || (value instanceof Numeral && isLongWhole(value.text)))
    return TEXT;
  if (isNumeric(value)) return DOUBLE;
  return isParent(value) ? LIST : LOGICAL;
}

/** An array of one type is a vector, any other is a list, and `null` is NA. */
export function vectorOf(value: Written): { type: number; members: Written[]; names?: string[] } {
  if (!isParent(value)) return { type: typeOf(value), members: [value] };
  const members = Object.values(value);
  if (!Array.isArray(value)) return { type: LIST, members, names: Object.keys(value) };
  const [only = LOGICAL, other] = new Set(members.filter((each) => each !== null).map(typeOf));
  return { type: other === undefined && members.length > 0 ? only : LIST, members };
}

export const textOf = (value: Written): string =>
  value instanceof Numeral ? value.text : String(value);
