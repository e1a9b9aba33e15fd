import { print, say, writeData } from './terminal.ts';

/** Prints the items as JSON, or a line for each. */
export async function printList<T>(
  items: T[],
  { json }: { json?: boolean },
  lineOf: (item: T) => string,
  whenEmpty: string,
): Promise<void> {
  if (json) return writeData(`${JSON.stringify(items)}\n`);
  if (items.length === 0) say(whenEmpty);
  for (const item of items) print(lineOf(item));
}
