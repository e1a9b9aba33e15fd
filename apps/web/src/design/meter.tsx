import type { ReactNode } from 'react';
import { wholePercent } from './numbers.ts';
import type { Tone } from './tone.ts';

type Props = {
  label: string;
  /** From 0 to 1, or undefined when unknown. */
  value: number | undefined;
  /** The shares to draw, left to right. By default, all of `value` as finished work. */
  shares?: Partial<Record<Tone, number>>;
};

export function Meter({ label, value, shares = { good: value ?? 0 } }: Props): ReactNode {
  return (
    <div
      className="meter"
      role="progressbar"
      aria-label={label}
      aria-valuenow={value === undefined ? undefined : wholePercent(value)}
    >
      {Object.entries(shares).map(([tone, share]) => (
        <span key={tone} data-tone={tone} style={{ width: `${share * 100}%` }} />
      ))}
    </div>
  );
}
