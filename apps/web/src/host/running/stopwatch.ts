/** Time less the pauses, by the caller's clock. It is paused until the first `resume`. */
export class Stopwatch {
  #totalMs = 0;
  #sinceMs = 0;
  #pauses = 1;

  elapsedMs(nowMs: number): number {
    return this.#totalMs + (this.#pauses > 0 ? 0 : nowMs - this.#sinceMs);
  }

  pause(nowMs: number): void {
    this.#totalMs = this.elapsedMs(nowMs);
    this.#pauses++;
  }

  /** Undoes one `pause`. */
  resume(nowMs: number): void {
    if (--this.#pauses === 0) this.#sinceMs = nowMs;
  }
}
