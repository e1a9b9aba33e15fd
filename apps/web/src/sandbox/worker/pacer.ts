const SAVE_INTERVAL_MS = 500;
/** Saving takes at most about one part in this many of a task's time. */
const WORK_PER_SAVE = 20;
/**
 * No timer fires while an app computes, so calls that suddenly slow down are noticed only at the
 * next reading. This bounds that delay, and already makes the clock cheaper than the `await`.
 */
export const MAX_STRIDE = 8;
const QUICK_STRIDE_MS = 2;

/** Says when a checkpoint is due, reading the clock less often while calls come quickly. */
export class Pacer {
  readonly #now: () => number;
  readonly #longestGapMs: number;
  #readAtMs: number;
  #dueAtMs: number;
  #stride = 1;
  #callsLeft = 1;

  constructor(now: () => number, longestGapMs = Infinity) {
    this.#longestGapMs = longestGapMs;
    this.#now = now;
    this.#readAtMs = now();
    this.#dueAtMs = this.#readAtMs + Math.min(SAVE_INTERVAL_MS, longestGapMs);
  }

  /** The clock's last reading. */
  get readAtMs(): number {
    return this.#readAtMs;
  }

  isDue(): boolean {
    if (--this.#callsLeft > 0) return false;
    const nowMs = this.#now();
    const quick = nowMs - this.#readAtMs < QUICK_STRIDE_MS;
    this.#stride = quick ? Math.min(this.#stride * 2, MAX_STRIDE) : 1;
    this.#callsLeft = this.#stride;
    this.#readAtMs = nowMs;
    return nowMs >= this.#dueAtMs;
  }

  /** Call when a save has been made. One that `isDue` asked for began at the last reading. */
  saved(startMs = this.#readAtMs): void {
    const nowMs = this.#now();
    const gapMs = Math.max(SAVE_INTERVAL_MS, (nowMs - startMs) * WORK_PER_SAVE);
    this.#dueAtMs = nowMs + Math.min(gapMs, this.#longestGapMs);
    this.#readAtMs = nowMs;
  }
}
