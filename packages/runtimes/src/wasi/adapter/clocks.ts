import { wasi } from '@bjorn3/browser_wasi_shim';

const nanoseconds = (ms: number): bigint => BigInt(Math.round(ms * 1e6));

/** Clocks that start with the program, carry on from a checkpoint, and skip over sleep. */
export class Clocks {
  #originNs = nanoseconds(performance.now());
  sleptNs = 0n;

  get ranNs(): bigint {
    return nanoseconds(performance.now()) - this.#originNs;
  }

  set ranNs(ranNs: bigint) {
    this.#originNs = nanoseconds(performance.now()) - ranNs;
  }

  read(id: number): bigint {
    if (id === wasi.CLOCKID_REALTIME) return BigInt(Date.now()) * 1_000_000n + this.sleptNs;
    return this.ranNs + (id === wasi.CLOCKID_MONOTONIC ? this.sleptNs : 0n);
  }
}
