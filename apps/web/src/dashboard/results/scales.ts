// Turns cells into places on an axis, and labels the axis, without giving the data a false shape.
import type { ScaleOptions } from '@observablehq/plot';
import { type Cell, compareCells, numberIn } from '@tabgrid/core';
import { extent, max, range, ticks } from 'd3-array';
import { cellText, shortName } from './columns.ts';

export type Value = string | number | Date;

const DATE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/;

const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** A time with no zone is shown as it is written, whatever the reader's own zone. */
function dateIn(cell: Cell | undefined): Date | undefined {
  const [text, zone] = (typeof cell === 'string' && DATE.exec(cell)) || [];
  if (!text) return undefined;
  const date = new Date(text.replace(' ', 'T') + (zone || text.length === 10 ? '' : 'Z'));
  return Number.isNaN(date.getTime()) ? undefined : date;
}

/** A column that is mostly numbers, or mostly dates, leaves out its other cells. Any other is one of names. */
export function valuesOf(cells: (Cell | undefined)[], isLog = false): (Value | undefined)[] {
  const present = cells.filter((cell) => cell != null);
  const isMostly = (test: (cell: Cell) => boolean): boolean =>
    2 * present.filter(test).length > present.length;
  if (isMostly((cell) => dateIn(cell) !== undefined)) return cells.map(dateIn);
  if (!isMostly((cell) => cell === 'NaN' || numberIn(cell) !== undefined))
    return cells.map((cell) => (cell == null ? undefined : cellText(cell)));
  return cells.map((cell) => {
    const number = Number(numberIn(cell));
    return Number.isFinite(number) && (!isLog || number > 0) ? number : undefined;
  });
}

/** Each value once: numbers and dates by size, and names as people sort them, with S2 before S10. */
export function distinct<T extends Value>(values: readonly T[]): T[] {
  const keyOf = (value: T): Cell => value.valueOf() as Cell;
  const each = [...new Map(values.map((value) => [keyOf(value), value])).values()];
  return each.sort((a, b) => compareCells(keyOf(a), keyOf(b)));
}

function numberText(value: number, digits: number): string {
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e7))
    return value.toLocaleString('en-US', { maximumSignificantDigits: digits });
  return Number(value.toPrecision(digits)).toExponential();
}

/** Writes these values with as many digits as it takes to tell them apart. */
export function formatFor(values: readonly Value[]): (value: Value) => string {
  const numbers = [...new Set(values.filter((value) => typeof value === 'number'))];
  const isEnough = (digits: number): boolean =>
    new Set(numbers.map((each) => numberText(each, digits))).size === numbers.length;
  const digits = Math.min(17, (range(1, 17).find(isEnough) ?? 17) + 1);
  return (value) => {
    if (typeof value === 'number') return numberText(value, Math.max(12, digits));
    return typeof value === 'string'
      ? cut(value, 12)
      : value.toISOString().replace(/T00:00:00.000Z|\.000Z/, '');
  };
}

/** Powers of ten where there are several, and otherwise round numbers. */
function logTicks(low: number, high: number, room: number): number[] {
  const [first, last] = [Math.ceil(Math.log10(low)), Math.floor(Math.log10(high))];
  const within = (steps: number[], every = 1): number[] =>
    range(first - every, last + 1, every)
      .flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))
      .filter((tick) => tick >= low && tick <= high);
  if (last - first >= 2) return within([1], Math.ceil((last - first + 1) / Math.max(2, room)));
  const round = within([1, 2, 5]);
  return round.length >= 3 ? round : ticks(low, high, room);
}

export function labelOf(column: string): string {
  return column === 'index' ? 'task' : cut(shortName(column), 30);
}

export interface Axis {
  options: ScaleOptions;
  /** The room that its widest label needs. */
  labelPx: number;
}

const CHARACTER_PX = 7.5;

/** `room` is about how many ticks fit. */
export function axisOf(column: string, values: Value[], isLog: boolean, room: number): Axis {
  const common = { label: labelOf(column), grid: true };
  if (values[0] instanceof Date)
    return {
      options: { ...common, type: 'utc', ticks: room, inset: 8 },
      labelPx: 6 * CHARACTER_PX,
    };
  const axis = (options: ScaleOptions, shown: Value[]): Axis => {
    const tickFormat = formatFor(shown);
    const labelPx = CHARACTER_PX * Math.max(4, max(shown, (tick) => tickFormat(tick).length) ?? 0);
    return { options: { ...common, ...options, ticks: shown, tickFormat }, labelPx };
  };
  if (typeof values[0] === 'string') {
    const domain = distinct(values);
    const every = Math.ceil(domain.length / Math.max(1, 2 * room));
    return axis(
      { type: 'point', domain },
      domain.filter((_, at) => at % every === 0),
    );
  }
  const [low = 0, high = 0] = extent(values, Number);
  const round = distinct(isLog ? logTicks(low, high, room) : ticks(low, high, room));
  return axis(
    { type: isLog ? 'log' : 'linear', inset: 8 },
    round.length > 0 ? round : distinct([low, high]),
  );
}

/** Has fewer ticks where their labels are long. */
export function bottomAxis(
  column: string,
  values: Value[],
  isLog: boolean,
  width: number,
): ScaleOptions {
  const { labelPx } = axisOf(column, values, isLog, width / 120);
  const spacing = typeof values[0] === 'string' ? 2 * labelPx + 24 : Math.max(120, 1.6 * labelPx);
  return axisOf(column, values, isLog, Math.max(1, width / spacing)).options;
}
