import { type ColumnType, isNumeric, Refusal, type Written, writeValue } from '@tabgrid/core';
import Big from 'big.js';
import { sum } from 'd3-array';
import { Costs, isCostName } from './costs.ts';
import { notOfType, textAs, valueAs } from './declared.ts';
import {
  asFloat,
  exactNumber,
  isFraction,
  Merges,
  MISSING,
  NUMBER_LOOKALIKE,
  notFinite,
  PLAIN_NUMBER,
} from './numbers.ts';
import { columnFlag, type Rules } from './rules.ts';
import { boolean } from './table/notations.ts';
import { fits, quote, type TaskInput, tooLarge } from './task-input.ts';

/** One item between an axis's commas: a single value or a range. */
interface Span {
  count: number;
  at(index: number): Written;
}

interface Axis {
  name: string;
  spans: Span[];
}

type Refuse = (advice: string) => Refusal;

const BOUND = String.raw`\s*\+?(-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d{1,3})?)\s*`;
const RANGE = new RegExp(String.raw`^${BOUND}\.\.(?!\.)${BOUND}(?::${BOUND})?$`, 'i');
const SLURM_RANGE = /^\[?(\d+)-(\d+)(?::(\d+))?(?:%\d+)?\]?$/;
const MATLAB_RANGE = new RegExp(String.raw`^\[?${BOUND}:(?:${BOUND}:)?${BOUND}\]?$`, 'i');
const DOUBLE_DIGITS = 15;

/** Every combination of the axes' values, the last axis varying fastest. */
export function* readParameterGrid(specs: string[], rules: Rules): Generator<TaskInput> {
  const { limits } = rules;
  const axes = specs.map((spec) => parseAxis(spec, rules));
  rules.checkNames(
    axes.map(({ name }) => name),
    'The grid',
  );
  const twice = axes.find((axis, at) => axes.findIndex(({ name }) => name === axis.name) < at);
  if (twice) throw new Refusal(`The grid names ${quote(twice.name)} twice. Join the two lists.`);
  const size = axes.reduce((n, { spans }) => n * spans.reduce((m, { count }) => m + count, 0), 1);
  if (size > limits.tasksPerBag) {
    const what = `A grid of ${size.toLocaleString('en-US')} tasks`;
    throw Refusal.overLimit(what, 'tasksPerBag', limits.tasksPerBag);
  }
  // A short spec can stand for terabytes of rows, so their size is estimated before any is made.
  const leastRowBytes = sum(axes, ({ name, spans }) => name.length + meanTextLength(spans));
  if (size * leastRowBytes > limits.bagInputBytes) {
    throw Refusal.overLimit(
      'The grid: the size of the inputs',
      'bagInputBytes',
      limits.bagInputBytes,
    );
  }
  const costs = new Costs(rules);
  const costAxes = axes.filter(({ name }) => isCostName(name));
  for (const value of costAxes.flatMap(({ spans }) => spans.flatMap(endsOf))) {
    costs.see(costAxes.map(({ name }) => [name, value]));
  }
  const costOf = costs.decide();
  const costAt = axes.findIndex(({ name }) => isCostName(name));
  const keys = axes.map(({ name }) => JSON.stringify(name));
  let row = 0;
  for (const values of combinations(axes, [])) {
    const json = `{${values.map((value, at) => `${keys[at]}:${writeValue(value)}`).join()}}`;
    row++;
    if (!fits(json, limits)) throw tooLarge(`The grid, row ${row}`, limits);
    yield { json, cost: costOf(values[costAt]) };
  }
}

/** The values that show a range's bounds, and whether it holds a fraction. */
function endsOf({ count, at }: Span): Written[] {
  return [0, Math.min(1, count - 1), count - 1].map(at);
}

function meanTextLength(spans: readonly Span[]): number {
  const texts = spans.map((span) => span.at(0)).filter((value) => typeof value === 'string');
  return sum(texts, (text) => text.length) / sum(spans, (span) => span.count);
}

function* combinations(axes: Axis[], chosen: Written[]): Generator<Written[]> {
  const axis = axes[chosen.length];
  if (!axis) return yield chosen;
  for (const span of axis.spans) {
    for (let index = 0; index < span.count; index++) {
      yield* combinations(axes, [...chosen, span.at(index)]);
    }
  }
}

function parseAxis(spec: string, rules: Rules): Axis {
  const refuse = (advice: string): Refusal => new Refusal(`Grid ${quote(spec)}: ${advice}.`);
  const equals = spec.indexOf('=');
  const name = spec.slice(0, Math.max(equals, 0)).trim();
  if (!name) throw refuse('write a name and its values, as in n=1..100 or p=0.1,0.2');
  const list = spec.slice(equals + 1);
  const type = rules.typeOf(name);
  if (list.includes('=') && !type) throw refuse('give each name a grid of its own');
  if (type !== 'text' && /(?:^|[,.:])\s*[1-9]\d{0,2},000\b/.test(list)) {
    throw refuse('commas separate values, so write numbers without thousands separators');
  }
  const items = list.split(',').map((item) => item.trim());
  if (items.includes('')) throw refuse('a value is missing. Write a value on each side of a comma');
  return {
    name,
    spans: type ? declaredSpans(items, name, type, refuse) : inferredSpans(items, name, refuse),
  };
}

function isRange(item: string): boolean {
  return item.includes('..') && !item.includes('../');
}

function single(value: Written): Span {
  return { count: 1, at: () => value };
}

function mapped({ count, at }: Span, change: (value: Written) => Written): Span {
  return { count, at: (index) => change(at(index)) };
}

function declaredSpans(items: string[], name: string, type: ColumnType, refuse: Refuse): Span[] {
  return items.map((item) => {
    const checked = (value: Written | undefined): Written => {
      if (value === undefined) throw refuse(notOfType(name, type, item));
      return value;
    };
    if (!RANGE.test(item)) return single(checked(textAs(type, item)));
    return mapped(parseRange(item, refuse), (value) => checked(valueAs(type, value)));
  });
}

function inferredSpans(items: string[], name: string, refuse: Refuse): Span[] {
  const merges = new Merges();
  const asText = `give ${columnFlag(name, 'text')}`;
  const spans = items.map((item) => {
    if (isRange(item)) return parseRange(item, refuse);
    const meant = rangeMeantBy(item);
    if (meant) throw refuse(`for a range, write ${meant} and not ${item}. For text, ${asText}`);
    const twin = PLAIN_NUMBER.test(item) && merges.see(item);
    if (twin)
      throw refuse(`${twin} and ${item} are one number. If they are versions or names, ${asText}`);
    return single(parseValue(item));
  });
  const values = spans.flatMap(endsOf);
  const isMissing = (value: Written): boolean => typeof value === 'string' && MISSING.test(value);
  const amongValues =
    values.every((value) => typeof value !== 'string' || isMissing(value)) &&
    !values.every(isMissing);
  const holdsFraction = values.some((value) => isNumeric(value) && isFraction(value));
  return spans.map((span) =>
    mapped(span, (value) => {
      if (isNumeric(value)) return holdsFraction ? asFloat(value) : value;
      return amongValues && isMissing(value) ? null : value;
    }),
  );
}

/** Our spelling of a range that is written as Slurm or MATLAB would have it. */
function rangeMeantBy(item: string): string | undefined {
  const slurm = SLURM_RANGE.exec(item);
  const matlab = MATLAB_RANGE.exec(item);
  // 2024-01 is a month, and 09:30 a time.
  if (
    slurm
      ? Number(slurm[1]) > Number(slurm[2])
      : /^[0-2]\d:[0-5]\d:[0-5]\d$|^0\d:\d\d$|^\d\d?:0\d$/.test(item)
  )
    return undefined;
  const [first, last, step] = slurm?.slice(1) ?? [matlab?.[1], matlab?.[3], matlab?.[2]];
  return first && `${first}..${last}${step ? `:${step}` : ''}`;
}

function parseRange(item: string, refuse: Refuse): Span {
  const [, first, last, written = '1'] = RANGE.exec(item) ?? [];
  if (!first || !last) throw refuse('write a range as FROM..TO or FROM..TO:STEP, with numbers');
  // Decimal arithmetic, so that 1.5 + 0.1 is 1.6.
  const [from, to, stride] = [new Big(first), new Big(last), new Big(written)];
  if (stride.eq(0) || to.minus(from).times(stride).lt(0)) {
    throw refuse(`a step of ${written} never leads from ${first} to ${last}. Change the step`);
  }
  if (!fitsDoubles(from, to, stride)) {
    throw refuse('the range needs more digits than a number holds. Use offsets from its start');
  }
  const length = to.minus(from);
  const strides = length.minus(length.mod(stride)).div(stride).toNumber();
  const at = (index: number): number => stride.times(index).plus(from).toNumber() || 0;
  const isPadded = [first, last].some((bound) => /^0\d+$/.test(bound));
  if (!isPadded) return { count: strides + 1, at };
  if (!/^\d+ \d+ -?\d+$/.test(`${first} ${last} ${written}`)) {
    throw refuse('a range with leading zeros takes only whole numbers from 0 up');
  }
  const width = Math.max(first.length, last.length);
  return { count: strides + 1, at: (index) => String(at(index)).padStart(width, '0') };
}

function fitsDoubles(from: Big, to: Big, stride: Big): boolean {
  const largest = from.abs().gt(to.abs()) ? from.abs() : to.abs();
  const lastPlace = (value: Big): number => (value.eq(0) ? Infinity : value.e - value.c.length + 1);
  const finest = Math.min(lastPlace(from), lastPlace(stride));
  if (finest >= 0 && largest.lte(Number.MAX_SAFE_INTEGER)) return true;
  return largest.e - finest < DOUBLE_DIGITS && largest.lte(Number.MAX_VALUE);
}

function parseValue(item: string): Written {
  const isNumber = PLAIN_NUMBER.test(item) && !NUMBER_LOOKALIKE.test(item);
  return (isNumber ? exactNumber(item) : (boolean(item) ?? notFinite(item))) ?? item;
}
