// Writes an input or an output as text. docs/reference/values.md gives its spelling.
import { Numeral, spellNumber } from './numeral.ts';
import { isParent, NOT_FINITE, TAG } from './read.ts';

type Spell = (value: number | bigint | Numeral) => string;

const SHOWN_LINE = 72;

/** A number as JSON text. */
export const numberText: Spell = (value) => {
  if (typeof value !== 'number') return String(value);
  return Number.isFinite(value) ? spellNumber(value) : `{"$number":"${value}"}`;
};

/** An object's members. The key of one that would be taken for a tag gets one more `$`. */
export function membersOf(object: object): [string, unknown][] {
  const entries = Object.entries(object);
  const [key = '', word] = entries.length === 1 ? (entries[0] ?? []) : [];
  const looksTagged = typeof word === 'string' && TAG.test(key) && NOT_FINITE.test(word);
  return looksTagged ? [[`$${key}`, word]] : entries;
}

function isNumberLike(value: unknown): value is Parameters<Spell>[0] {
  return typeof value === 'number' || typeof value === 'bigint' || value instanceof Numeral;
}

/** One line of valid JSON. As with `JSON.stringify`, an undefined member is left out. */
export function writeValue(value: unknown, spell = numberText): string {
  if (isNumberLike(value)) return spell(value);
  if (!isParent(value)) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map((item) => writeValue(item, spell)).join()}]`;
  const members = membersOf(value).flatMap(([key, child]) =>
    child === undefined ? [] : `${JSON.stringify(key)}:${writeValue(child, spell)}`,
  );
  return `{${members.join()}}`;
}

/** One line for people, in which NaN and the infinities are plain words. */
export function showValue(value: unknown): string {
  return writeValue(value, (each) => (typeof each === 'number' ? spellNumber(each) : String(each)));
}

/** As `showValue`, with a line for each member of whatever is too long for one. */
export function showInLines(value: unknown, indent = ''): string {
  const line = showValue(value);
  if (!isParent(value) || indent.length + line.length <= SHOWN_LINE) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, child]) =>
      inner + (isList ? '' : `${JSON.stringify(key)}: `) + showInLines(child, inner),
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
