import { type Limits, Refusal } from '@tabgrid/core';
import Big from 'big.js';
import { sum } from 'd3-array';
import { exactNumber, PLAIN_NUMBER } from './numbers.ts';
import { quote, type TaskInput, taskInputOf } from './task-input.ts';

type Value = number | boolean | string;

/** One item between an axis's commas: a single value or a range. */
interface Span {
  count: number;
  at(index: number): Value;
}

interface Axis {
  name: string;
  spans: Span[];
}

const BOUND = String.raw`\s*\+?(-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d{1,3})?)\s*`;
const RANGE = new RegExp(String.raw`^${BOUND}\.\.(?!\.)${BOUND}(?::${BOUND})?$`, 'i');
const DOUBLE_DIGITS = 15;

/** Every combination of the axes' values, the last axis varying fastest. */
export function* readParameterGrid(specs: string[], limits: Limits): Generator<TaskInput> {
  const axes = specs.map(parseAxis);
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
  let row = 0;
  for (const entries of combinations(axes, [])) {
    yield taskInputOf(Object.fromEntries(entries), `The grid, row ${++row}`, limits);
  }
}

function meanTextLength(spans: readonly Span[]): number {
  const texts = spans.map((span) => span.at(0)).filter((value) => typeof value === 'string');
  return sum(texts, (text) => text.length) / sum(spans, (span) => span.count);
}

function* combinations(axes: Axis[], chosen: [string, Value][]): Generator<[string, Value][]> {
  const axis = axes[chosen.length];
  if (!axis) return yield chosen;
  for (const span of axis.spans) {
    for (let index = 0; index < span.count; index++) {
      yield* combinations(axes, [...chosen, [axis.name, span.at(index)]]);
    }
  }
}

function parseAxis(spec: string): Axis {
  const refuse = (advice: string): Refusal => new Refusal(`Grid ${quote(spec)}: ${advice}.`);
  const equals = spec.indexOf('=');
  const name = spec.slice(0, Math.max(equals, 0)).trim();
  if (!name) throw refuse('write a name and its values, as in n=1..100 or p=0.1,0.2');
  const list = spec.slice(equals + 1);
  if (list.includes('=')) throw refuse('give each name a grid of its own');
  if (/(?:^|[,.:])\s*[1-9]\d{0,2},000\b/.test(list)) {
    throw refuse('commas separate values, so write numbers without thousands separators');
  }
  return { name, spans: list.split(',').map((item) => parseSpan(item.trim(), refuse)) };
}

function parseSpan(item: string, refuse: (advice: string) => Refusal): Span {
  if (item === '') throw refuse('a value is missing. Write a value on each side of a comma');
  if (!item.includes('..') || item.includes('../')) {
    const value = parseValue(item);
    return { count: 1, at: () => value };
  }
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
  return { count: strides + 1, at: (index) => stride.times(index).plus(from).toNumber() };
}

function fitsDoubles(from: Big, to: Big, stride: Big): boolean {
  const largest = from.abs().gt(to.abs()) ? from.abs() : to.abs();
  const lastPlace = (value: Big): number => (value.eq(0) ? Infinity : value.e - value.c.length + 1);
  const finest = Math.min(lastPlace(from), lastPlace(stride));
  if (finest >= 0 && largest.lte(Number.MAX_SAFE_INTEGER)) return true;
  return largest.e - finest < DOUBLE_DIGITS && largest.lte(Number.MAX_VALUE);
}

function parseValue(item: string): Value {
  if (/^(?:true|false)$/i.test(item)) return item.toLowerCase() === 'true';
  return PLAIN_NUMBER.test(item) ? (exactNumber(item) ?? item) : item;
}
