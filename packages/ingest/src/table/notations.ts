import type { Numeral } from '@tabgrid/core';
import { exactNumber, notFinite, PLAIN_NUMBER } from '../numbers.ts';

/** One way of writing a kind of value. Gives `undefined` for a cell that is not written so. */
export type Notation = (cell: string) => number | Numeral | boolean | string | undefined;
type Read = number | Numeral | undefined;

function numberNotation(decimal: string, group: string): (cell: string) => Read {
  const marks = `[${group}'’\u00a0\u2009\u202f]`;
  const whole = String.raw`0|[1-9]\d*|[1-9]\d{0,2}(?:${marks}\d{3})+`;
  const form = new RegExp(`^([+-]?)(${whole})?(?:[${decimal}](\\d*))?(e[+-]?\\d+)?$`, 'i');
  return (cell) => {
    const [, sign, digits = '', fraction, exponent = ''] = form.exec(asciiDigits(cell)) ?? [];
    if (!digits && !fraction) return notFinite(cell);
    const decimals = fraction === undefined ? '' : `.${fraction}`;
    return exactNumber(sign + digits.replace(/\D/g, '') + decimals + exponent);
  };
}

function asciiDigits(cell: string): string {
  return cell.replace(/[−０-９．－]/g, (char) => (char === '−' ? '-' : char.normalize('NFKC')));
}

const groupedPoint = numberNotation('.', ',');
const groupedComma = numberNotation(',', '.');
export const INTEGER = /^-?(?:0|[1-9]\d{0,14})$/;
const IP_ADDRESS = /^\d{1,3}(?:\.[0-2]\d\d){3}$/;

/** `1,234.5` */
export function pointNumber(cell: string): Read {
  return PLAIN_NUMBER.test(cell) ? exactNumber(cell) : groupedPoint(cell);
}

/** `1.234,5` */
export function commaNumber(cell: string): Read {
  if (INTEGER.test(cell)) return Number(cell) || 0;
  return IP_ADDRESS.test(cell) ? undefined : groupedComma(cell);
}

export function plainInteger(cell: string): number | undefined {
  return INTEGER.test(cell) ? Number(cell) : undefined;
}

export function boolean(cell: string): boolean | undefined {
  return /^(?:true|false)$/i.test(cell) ? cell.length === 4 : undefined;
}

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

function dateNotation(...forms: RegExp[]): (cell: string) => string | undefined {
  return (cell) => {
    const { y, m, d } = forms.map((form) => form.exec(cell)?.groups).find(Boolean) ?? {};
    if (!y || !m || !d) return undefined;
    const month = Number(m) || MONTHS.findIndex((name) => name.startsWith(m.toLowerCase())) + 1;
    const date = new Date(Date.UTC(Number(y), month - 1, Number(d)));
    return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
  };
}

// A spreadsheet rewrites 2024-01-31 in these forms on saving. All give that form back.
const [D, M, Y] = ['(?<d>\\d\\d?)', '(?<m>\\d\\d?)', '(?<y>(?:19|20)\\d\\d)'];
const NAME = '(?<m>[A-Za-z]{3,9})';
const form = (source: string): RegExp => new RegExp(`^${source}$`);

export const dayFirstDate = dateNotation(form(`${D}[/-]${M}[/-]${Y}`));
export const monthFirstDate = dateNotation(form(`${M}[/-]${D}[/-]${Y}`));
export const clearDate = dateNotation(
  form(`${Y}/${M}/${D}`),
  form(`${D}\\.${M}\\.${Y}`),
  form(`${D}[ -]${NAME}[ -]${Y}`),
  form(`${NAME} ${D}, ${Y}`),
);

/** A value rather than a column's name. */
export function isValue(cell: string): boolean {
  const notations = [pointNumber, commaNumber, dayFirstDate, monthFirstDate, clearDate];
  if (!/[\d０-９]/.test(cell)) return false;
  return /^\d+$|^\d{4}-\d\d-\d\d/.test(cell) || notations.some((read) => read(cell) !== undefined);
}

/** One spelling for text that looks the same: composed accents and ordinary spaces. */
export function plainText(cell: string): string {
  return /\P{ASCII}/u.test(cell) ? cell.normalize().replaceAll('\u00a0', ' ') : cell;
}
