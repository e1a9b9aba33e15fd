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
  /** `inHelper`: the statement's function may be called more than once. */
  mark(place: number, inHelper?: boolean): void;
  enterLoop(place: number, inHelper?: boolean): void;
  /** What a `for…of` iterates over has been worked out, and its turns begin. */
  beginTurns<T>(place: number, iterated: T): T;
  leaveLoop(place: number): void;
}

/** One task's. A function that is called from a loop is part of that loop, and its marks are ignored. */
export function marksFor(sources: Pick<Sources, 'mark'>): Marks {
  let loop: number | undefined;
  let caller = 0;
  const mark: Marks['mark'] = (place, inHelper) => {
    if (loop !== undefined) return;
    if (!inHelper) caller = place;
    sources.mark(`${caller} ${place}`);
  };
  return {
    mark,
    enterLoop(place, inHelper): void {
      mark(place, inHelper);
      loop ??= place;
    },
    beginTurns(place, iterated) {
      if (loop === place) sources.mark(`${caller} ${place} turns`);
      return iterated;
    },
    leaveLoop(place): void {
      if (loop === place) loop = undefined;
    },
  };
}
