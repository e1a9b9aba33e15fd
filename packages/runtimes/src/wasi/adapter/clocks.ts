// A program's clocks count its fuel, so that it reads the same times on every host.
import { firstReadingMs, type Sources } from '@tabgrid/core';
import { nanoseconds } from '../../common/adapter/nanoseconds.ts';

/** A unit of fuel is about an instruction, and a recent core runs about this many in a nanosecond. */
const FUEL_PER_NS = 4;
const [REALTIME, MONOTONIC] = [0, 1];
const MS = 1_000_000n;

export type Start = Pick<Sources, 'startSeconds' | 'uptimeMs'>;

export interface ClockState {
  sleptNs: bigint;
  /** When the wall clock was first read. */
  originNs?: bigint;
  hasReadMonotonic?: boolean;
}

export class Clocks {
  state: ClockState = { sleptNs: 0n };
  readonly #start: Start;
  readonly #burnt: () => number;

  constructor(start: Start, burnt: () => number) {
    this.#start = start;
    this.#burnt = burnt;
  }

  read(id: number): bigint {
    const { state } = this;
    const { startSeconds, uptimeMs } = this.#start;
    const ranNs = BigInt(Math.floor(this.#burnt() / FUEL_PER_NS));
    const nowNs = ranNs + state.sleptNs;
    // Each task starts up to a millisecond late, so that `srand(clock())` differs between rows.
    const lateNs = BigInt(uptimeMs) % MS;
    if (id === REALTIME) {
      const sinceNs = state.originNs === undefined ? 0n : nowNs - state.originNs + lateNs;
      state.originNs ??= nowNs;
      return nanoseconds(firstReadingMs(startSeconds)) + sinceNs;
    }
    if (id !== MONOTONIC) return ranNs + lateNs;
    // wasi-libc's `clock` is the time since a first reading of the monotonic clock.
    const ns = BigInt(uptimeMs) * MS + nowNs + (state.hasReadMonotonic ? lateNs : 0n);
    state.hasReadMonotonic = true;
    return ns;
  }
}
