import { awakeMs } from './awake-clock.ts';

/** Waking time, less the pauses. It is paused until the first `resume`. */
export class Stopwatch {
  #totalMs = 0;
  #sinceMs = 0;
  #pauses = 1;

  get elapsedMs(): number {
    return this.#totalMs + (this.#pauses > 0 ? 0 : awakeMs() - this.#sinceMs);
  }

  pause(): void {
    this.#totalMs = this.elapsedMs;
    this.#pauses++;
  }

  /** Undoes one `pause`. */
  resume(): void {
    if (--this.#pauses === 0) this.#sinceMs = awakeMs();
  }
}
