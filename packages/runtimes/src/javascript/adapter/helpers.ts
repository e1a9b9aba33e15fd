// What the calls that build/rewrite.ts puts into an app refer to.
import type { Sources } from '@tabgrid/core';

const { pow } = Math;

function power(base: number, exponent: number): number {
  return typeof base === 'bigint' ? base ** exponent : pow(base, exponent);
}

type Target = Record<PropertyKey, number>;
type Held = [target: Target, key: PropertyKey, value: number];

export const powers = {
  power,
  /** `a[k] **= x` reads `a[k]` before it works out `x`. */
  hold: (target: Target, key: PropertyKey): Held => [target, key, target[key] as number],
  raise([target, key, value]: Held, exponent: number): number {
    const result = power(value, exponent);
    target[key] = result;
    return result;
  },
};

export interface Marks {
  mark(place: number): void;
  enterLoop(place: number): void;
  leaveLoop(place: number): void;
}

/** One task's. A function that is called from a loop is part of that loop, and its marks are ignored. */
export function marksFor(sources: Sources): Marks {
  let loop: number | undefined;
  return {
    mark(place): void {
      if (loop === undefined) sources.mark(place);
    },
    enterLoop(place): void {
      if (loop !== undefined) return;
      sources.mark(place);
      loop = place;
    },
    leaveLoop(place): void {
      if (loop === place) loop = undefined;
    },
  };
}
