// Reads the text of an input or an output. docs/reference/values.md gives its spelling.
import type { Json } from '../json.ts';
import { isLongWhole, Numeral, spellNumber } from './numeral.ts';
import { inOrder } from './ordered.ts';

/** A value whose numbers keep their spelling, so that writing it again changes nothing. */
export type Written = null | boolean | number | Numeral | string | Written[] | WrittenObject;
export type WrittenObject = { [key: string]: Written };

export interface Leniency {
  /** Takes `NaN` and `Infinity` as Python writes them, and `nan` and `inf` as C does. */
  bareWords?: boolean;
  /** Hears of a key that comes twice. Unless it throws, the last value wins. */
  onTwice?(key: string): void;
}

export const NOT_FINITE = /^(?:NaN|-?Infinity)$/;
/** Alone in an object, `$number` marks what JSON lacks. A user's own such key gets one more `$`. */
export const TAG = /^\$+number$/;

/** A string's last quote is optional, or each escaped quote of an unclosed one would start a scan. */
const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*)*"?(\s*:)?|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|(-?(?:NaN|nan|Infinity|inf))/g;
/** What `JSON.parse` might change: long whole numbers, tags, and the order of keys. */
const NEEDS_CARE = /(?:^|[^\d.])\d{16}|\$number|"\d+"\s*:|\\u003/;
/** Far past any limit on nesting, and short of the call stack's. */
const DEEPEST = 1_000;

/** Has `JSON.parse` check the text, after each token has been made a string that starts with its kind. */
function read(text: string, numberOf: (text: string) => unknown, rules: Leniency): unknown {
  let keys = 0;
  const marked = text.replace(TOKEN, (token, colon?: string, word?: string) => {
    if (token[0] === '"') return `"${colon ? `k${keys++}:` : 's'}${token.slice(1)}`;
    if (!word) return `"n${token}"`;
    if (!rules.bareWords) throw new SyntaxError(`${word} is not JSON`);
    return /nan/i.test(word) ? '"wNaN"' : `"w${word[0] === '-' ? '-' : ''}Infinity"`;
  });

  function objectOf(node: object, depth: number): unknown {
    const seen = new Set<string>();
    const entries = Object.entries(node).map(([name, child]): [string, unknown] => {
      if (name[0] !== 'k') throw new SyntaxError('A key is not in quotes');
      const key = name.slice(name.indexOf(':') + 1);
      if (seen.has(key)) rules.onTwice?.(key);
      seen.add(key);
      return [key, revive(child, depth)];
    });
    const [key = '', word] = entries.length === 1 ? (entries[0] ?? []) : [];
    if (typeof word !== 'string' || !TAG.test(key) || !NOT_FINITE.test(word))
      return inOrder(entries);
    return key === '$number' ? Number(word) : { [key.slice(1)]: word };
  }

  function revive(node: unknown, depth: number): unknown {
    if (typeof node === 'string') {
      const rest = node.slice(1);
      return node[0] === 's' ? rest : node[0] === 'n' ? numberOf(rest) : Number(rest);
    }
    if (typeof node !== 'object' || node === null) return node;
    if (depth === DEEPEST) throw new RangeError('The value is nested too deeply');
    return Array.isArray(node)
      ? node.map((item) => revive(item, depth + 1))
      : objectOf(node, depth + 1);
  }
  return revive(JSON.parse(marked), 0);
}

/** The value as a JavaScript program gets it. A whole number past 2^53 is a BigInt. */
export function readValue(text: string): Json {
  if (!NEEDS_CARE.test(text)) return JSON.parse(text);
  return read(
    text,
    (digits) => (isLongWhole(digits) ? BigInt(digits) : Number(digits)),
    {},
  ) as Json;
}

export function numeralOf(text: string): number | Numeral {
  const value = Number(text);
  return spellNumber(value) === text ? value : new Numeral(text);
}

export function readWritten(text: string, rules: Leniency = {}): Written {
  return read(text, numeralOf, rules) as Written;
}

export function isWrittenObject(value: unknown): value is WrittenObject {
  return isParent(value) && !Array.isArray(value);
}

/** Whether the value is a list or an object. */
export function isParent(value: unknown): value is WrittenObject {
  return typeof value === 'object' && value !== null && !(value instanceof Numeral);
}
