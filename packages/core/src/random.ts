import { sha256 } from '@noble/hashes/sha2.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

// Making an encoder for each task would cost more than the hash.
const encoder = new TextEncoder();

export interface TaskRandom {
  next(): number;
  getState(): readonly number[];
}

/** Hashed, because generators seeded with neighbouring numbers start out alike. */
export function firstRandomState(seed: number, row: number | string): number[] {
  const digest = new DataView(sha256(encoder.encode(`${seed}:${row}`)).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}

/** Hosts must agree on this sequence, so neither it nor the seeding may ever change. */
export function randomFrom(state: readonly number[]): TaskRandom {
  const generator = xoroshiro128plusFromState(state);
  return { next: () => uniformFloat64(generator), getState: () => generator.getState() };
}
