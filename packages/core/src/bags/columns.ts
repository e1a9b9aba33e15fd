import { isWrittenObject } from '../values/read.ts';

/** How many of a table's columns are named and typed for the scientist. */
export const SURVEYED_COLUMNS = 30;

const shown = (name: string): string =>
  name === '' ? 'a value with no name' : JSON.stringify(name.slice(0, 40));

/** A sentence on how the surveyed columns of new rows differ from those of a bag's first input, if they do. */
export function differingColumns(input: unknown, columns: readonly string[]): string | undefined {
  const own = isWrittenObject(input) ? Object.keys(input) : [''];
  const added = columns.filter((name) => !own.includes(name));
  // Past its first columns, a survey cannot tell which are absent.
  const absent =
    columns.length < SURVEYED_COLUMNS ? own.filter((name) => !columns.includes(name)) : [];
  const parts = Object.entries({ lack: absent, have: added })
    .filter(([, names]) => names.length > 0)
    .map(([verb, names]) => `${verb} ${names.slice(0, SURVEYED_COLUMNS).map(shown).join(', ')}`);
  return parts.length > 0
    ? `Unlike the bag's first row, the new rows ${parts.join(', and ')}.`
    : undefined;
}
