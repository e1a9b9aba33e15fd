// Browsers sort by different methods. That shows when a comparator counts its calls or contradicts
// itself, as `() => Math.random() - 0.5` and `(a, b) => a > b` do.
import { wrap } from './replace.ts';

type Compare = (a: unknown, b: unknown) => number;
type List = { length: number; [at: number]: unknown };

const SHORT_RUN = 8;

function insertionSort(list: List, start: number, end: number, compare: Compare): void {
  for (let next = start + 1; next < end; next++) {
    const item = list[next];
    let at = next;
    for (; at > start && compare(list[at - 1], item) > 0; at--) list[at] = list[at - 1];
    list[at] = item;
  }
}

/** A stable merge sort. `spare` holds the same items as `list`, and is left in any order. */
function mergeSort(list: List, spare: List, start: number, end: number, compare: Compare): void {
  if (end - start <= SHORT_RUN) {
    insertionSort(list, start, end, compare);
    return;
  }
  const middle = (start + end) >>> 1;
  mergeSort(spare, list, start, middle, compare);
  mergeSort(spare, list, middle, end, compare);
  let left = start;
  let right = middle;
  let at = start;
  // Halves that are already in order cost one comparison.
  if (compare(spare[middle - 1], spare[middle]) > 0) {
    while (left < middle && right < end) {
      list[at++] = compare(spare[left], spare[right]) > 0 ? spare[right++] : spare[left++];
    }
  }
  while (left < middle) list[at++] = spare[left++];
  while (right < end) list[at++] = spare[right++];
}

/** As `Array.prototype.sort`: `undefined` goes after the other items, and holes go last. */
export function sortInPlace(list: List, compare: Compare): List {
  const { length } = list;
  const items: unknown[] = [];
  let filled = 0;
  for (let at = 0; at < length; at++) {
    const item = list[at];
    if (item !== undefined) items.push(item);
    if (item !== undefined || at in list) filled++;
  }
  mergeSort(items, items.slice(), 0, items.length, compare);
  for (let at = 0; at < filled; at++) list[at] = items[at];
  for (let at = filled; at < length; at++) delete list[at];
  return list;
}

export function fixSorting(): void {
  const typedArrays = Object.getPrototypeOf(Uint8Array.prototype);
  const sorters: [object, string, (list: never) => List][] = [
    [Array.prototype, 'sort', (list) => Object(list)],
    [Array.prototype, 'toSorted', (list) => Array.from(list)],
    [typedArrays, 'sort', (list) => list],
    [typedArrays, 'toSorted', (list: Uint8Array) => list.slice()],
  ];
  for (const [owner, name, targetOf] of sorters) {
    wrap(
      owner,
      name,
      (original) =>
        function (compare?: Compare): unknown {
          if (typeof compare !== 'function') return original.call(this, compare);
          return sortInPlace(targetOf(this as never), compare);
        },
    );
  }
}
