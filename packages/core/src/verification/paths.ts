// Places in an output, such as `output.runs[2].seconds`, as `--ignore` and `--until` take them.
import { Refusal } from '../refusal.ts';
import { isNumeric } from '../values/numeral.ts';
import { isParent, readWritten, type Written } from '../values/read.ts';
import { writeValue } from '../values/write.ts';

/** One part of a path: a key, an index, or null for every member. */
type Part = string | null;

const PART = /\.\s*([^.[\]]+)|\[\s*(?:(\d+|\*)|"((?:[^"\\]|\\.)*)"|'([^']*)')\s*\]|\[\]/gy;

/** Takes JavaScript's spelling and Python's, with or without the `output` in front. */
export function parsePath(text: string, flag: '--ignore' | '--until' = '--ignore'): Part[] {
  const rest = text
    .trim()
    .replace(/^output(?=$|[.[])/, '')
    .replace(/^(?=[^.[])/, '.');
  const found = [...rest.matchAll(PART)];
  if (rest === '' || found.map(([piece]) => piece).join('') !== rest) {
    throw new Refusal(
      `${flag} takes a part of the output, such as output.seconds or output.runs[*].time, not "${text}".`,
    );
  }
  return found.map(([, name, index, double, single]) => {
    const bare = name?.trim() ?? index;
    if (bare !== undefined) return bare === '*' ? null : bare;
    return double?.replace(/\\(.)/g, '$1') ?? single ?? null;
  });
}

function blank(value: Written | undefined, [part, ...rest]: readonly Part[]): void {
  if (!isParent(value) || part === undefined) return;
  const members: Record<string, Written> = value;
  for (const key of part === null ? Object.keys(value) : [part]) {
    if (!Object.prototype.propertyIsEnumerable.call(value, key)) continue;
    if (rest.length > 0) blank(members[key], rest);
    else if (Array.isArray(value)) members[key] = null;
    else delete members[key];
  }
}

/** An output's JSON text, without the ignored parts. */
export function withoutIgnored(output: string, ignore: readonly string[]): string {
  if (ignore.length === 0) return output;
  const value = readWritten(output);
  for (const path of ignore) blank(value, parsePath(path));
  return writeValue(value);
}

function isSet(value: Written | undefined, [part, ...rest]: readonly Part[]): boolean {
  if (!isParent(value)) {
    return part === undefined && (isNumeric(value) ? Number(value) !== 0 : Boolean(value));
  }
  const members = Object.entries(value);
  if (part === undefined) return members.length > 0;
  return members.some(([key, inner]) => (part ?? key) === key && isSet(inner, rest));
}

/** Whether an output has a value at the path, other than null, false, 0 or something empty. */
export function setsField(output: string, path: string): boolean {
  return isSet(readWritten(output), path.trim() === 'output' ? [] : parsePath(path, '--until'));
}

/** Refuses a path that cannot be read, and a search for what is not compared. */
export function checkPaths({ ignore = [], until }: { ignore?: string[]; until?: string }): void {
  const ignored = ignore.map((each) => parsePath(each));
  if (until === undefined) return;
  const wanted = until.trim() === 'output' ? [] : parsePath(until, '--until');
  const overlaps = (path: Part[]): boolean =>
    path.every((part, at) => part === null || (wanted[at] ?? part) === part);
  if (ignored.some(overlaps))
    throw new Refusal(`--ignore leaves ${until} unchecked, so --until cannot rely on it.`);
}
