import { randomInt } from 'node:crypto';
import { type BagBrief, clockFrom, type NewBag } from '@tabgrid/core';

export function freshSeed(): number {
  return randomInt(2 ** 31);
}

/** The seed and the clock of a task that is only tried, and so has no bag to take them from. */
export function trialSources(
  { seed, clock }: Pick<NewBag, 'seed' | 'clock'>,
  nowMs: number,
): Required<Pick<BagBrief, 'seed' | 'clock'>> {
  return { seed: seed ?? freshSeed(), clock: clockFrom(clock ? Date.parse(clock) : nowMs) };
}
