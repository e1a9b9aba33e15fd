import type { AppHashes } from './schema/schema.ts';
import type { BagRow } from './working-set.ts';

export function reduceIndexOf(bag: BagRow): number | null {
  return bag.reducer ? bag.total - 1 : null;
}

/** The app that a task runs. */
export function appOf(bag: BagRow, index: number): AppHashes {
  return (index === reduceIndexOf(bag) && bag.reducer) || bag;
}
