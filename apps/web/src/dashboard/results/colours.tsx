import { scale } from '@observablehq/plot';
import { extent, ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { distinct, formatFor, type Value } from './scales.ts';

const MAX_COLOURS = 10;
const OTHER = 'var(--line-strong)';

export interface Colours {
  of(value: Value | undefined): string;
  keys: { text: string; colour: string }[];
}

/** A few values have a colour each, and many numbers or dates a ramp. */
export function coloursOf(all: readonly (Value | undefined)[], wantsRamp = false): Colours {
  const values = distinct(all.filter((value) => value !== undefined));
  const [first] = values;
  if (first === undefined) return { of: () => 'var(--accent-fill)', keys: [] };
  const isRamp = typeof first !== 'string' && (wantsRamp || values.length > MAX_COLOURS);
  const [low = 0, high = 1] = isRamp ? extent(values, Number) : [];
  const steps =
    first instanceof Date ? [new Date(low), new Date(high)] : distinct(ticks(low, high, 5));
  const shown: Value[] = isRamp ? steps : values.slice(0, MAX_COLOURS);
  const colours = scale({
    color: isRamp
      ? { type: 'linear', domain: [low, high], scheme: wantsRamp ? 'viridis' : 'cool' }
      : { type: 'categorical', domain: shown.map((value) => value.valueOf()) },
  });
  const of = (value: Value | undefined): string =>
    (value !== undefined && colours.apply(value.valueOf())) || OTHER;
  const format = formatFor(shown);
  const keys = shown.map((value) => ({ text: format(value), colour: of(value) }));
  const hasOthers = !isRamp && values.length > MAX_COLOURS;
  return { of, keys: hasOthers ? [...keys, { text: 'all others', colour: OTHER }] : keys };
}

export function Legend({
  title,
  colours: { keys },
}: {
  title: string;
  colours: Colours;
}): ReactNode {
  if (keys.length === 0) return null;
  return (
    <div className="legend">
      <span className="soft">{title}</span>
      {keys.map(({ text, colour }) => (
        <span key={text + colour}>
          <svg width="10" height="10" aria-hidden="true">
            <circle cx="5" cy="5" r="5" fill={colour} />
          </svg>
          {text}
        </span>
      ))}
    </div>
  );
}
