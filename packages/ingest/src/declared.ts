// Cells of a column whose type the scientist gave.
import {
  type ColumnType,
  isNumeric,
  type Numeral,
  numeralOf,
  readWritten,
  showValue,
  type Written,
} from '@tabgrid/core';
import Big from 'big.js';
import { asFloat, exactNumber, MISSING, notFinite } from './numbers.ts';
import { columnFlag } from './rules.ts';
import { boolean } from './table/notations.ts';
import { quote } from './task-input.ts';

const ANY_NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?$/i;
const WORDS: Record<string, boolean> = {
  1: true,
  t: true,
  y: true,
  yes: true,
  0: false,
  f: false,
  n: false,
  no: false,
};

function integer(text: string): number | Numeral | undefined {
  if (!ANY_NUMBER.test(text)) return undefined;
  const value = new Big(text.replace('+', ''));
  return value.eq(value.round()) ? numeralOf(value.eq(0) ? '0' : value.toFixed()) : undefined;
}

function number(text: string): number | Numeral | undefined {
  const value = ANY_NUMBER.test(text)
    ? exactNumber(text.replace(/^([+-]?)0+(?=\d)/, '$1'))
    : notFinite(text);
  return value === undefined ? undefined : asFloat(value);
}

function json(text: string): Written | undefined {
  try {
    return readWritten(text, { bareWords: true });
  } catch {
    return undefined;
  }
}

function truth(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return Object.hasOwn(WORDS, word) ? WORDS[word] : boolean(text);
}

const READERS = { integer, number, json, boolean: truth };

/** Undefined if the text is no value of that type. */
export function textAs(type: ColumnType, text: string): Written | undefined {
  if (type === 'text') return text;
  const bare = text.trim();
  return bare === '' || MISSING.test(bare) ? null : READERS[type](bare);
}

/** For a format whose values have types of their own. */
export function valueAs(type: ColumnType, value: Written): Written | undefined {
  if (value === null || type === 'json') return value;
  if (type === 'number' && isNumeric(value)) return asFloat(value);
  return textAs(type, typeof value === 'string' ? value : showValue(value));
}

export function notOfType(name: string, type: ColumnType, text: string): string {
  return `${quote(text)} does not fit ${columnFlag(name, type)}`;
}
