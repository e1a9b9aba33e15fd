import type { Written } from '@tabgrid/core';
import { DOUBLE, LIST, TEXT, textOf, vectorOf } from '../vectors.ts';

/** By its bytes, since R's parser would round some decimals wrongly. */
const doubleOf = (value: number): string =>
  `readBin(as.raw(c(${new Uint8Array(Float64Array.of(value).buffer)})), "double")`;

const quoted = (text: string): string =>
  `"${text.replace(/[^ -~]|["\\]/gu, (each) => `\\U{${each.codePointAt(0)?.toString(16)}}`)}"`;

/** R code for the value that a task in a browser is given. */
export function literalOf(value: Written): string {
  const { type, members, names } = vectorOf(value);
  const parts = members.map((member) => {
    if (type === LIST) return literalOf(member);
    if (member === null) return 'NA';
    if (type === TEXT) return quoted(textOf(member));
    return type === DOUBLE ? doubleOf(Number(member)) : String(member).toUpperCase();
  });
  const vector = `${type === LIST ? 'list' : 'c'}(${parts.join(',\n')})`;
  return names ? `structure(${vector}, names = as.character(c(${names.map(quoted)})))` : vector;
}
