// Sets of rows, written as `3,17-19,250-`.

/** The first and the last index. The last of an open range is Infinity. */
export type RowRange = [first: number, last: number];

export const MAX_RANGES = 200;
export const RANGES = /^\d{1,9}(?:-\d{0,9})?(?:,\d{1,9}(?:-\d{0,9})?){0,199}$/;

export function spellRanges(ranges: readonly RowRange[], between = ','): string {
  const spell = ([first, last]: RowRange): string =>
    first === last ? String(first) : `${first}-${last === Infinity ? '' : last}`;
  return ranges.map(spell).join(between);
}

export function readRanges(text: string): RowRange[] {
  return text.split(',').map((range) => {
    const [first, last = first] = range.split('-');
    return [Number(first), last === '' ? Infinity : Number(last)];
  });
}

/** `ranges` without `indexes`. Both are in rising order. */
export function withoutRows(ranges: readonly RowRange[], indexes: readonly number[]): RowRange[] {
  const left: RowRange[] = [];
  let at = 0;
  for (let [first, last] of ranges) {
    for (let index = indexes[at]; index !== undefined && index <= last; index = indexes[++at]) {
      if (index > first) left.push([first, index - 1]);
      first = Math.max(first, index + 1);
    }
    if (first <= last) left.push([first, last]);
  }
  return left;
}
