import { realMs } from './real-time.ts';

/** A set-up must end the same on every host, so its clock moves by this much at each reading. */
const TICK_MS = 0.01;

/** A clock whose first reading is exactly `startMs`, and which runs from that reading on. */
export class TaskClock {
  readonly #startMs: number;
  readonly #now: () => number;
  #originMs?: number;

  constructor(startMs: number, now = realMs) {
    this.#startMs = startMs;
    this.#now = now;
  }

  read(): number {
    const nowMs = this.#now();
    this.#originMs ??= nowMs;
    return this.#startMs + (nowMs - this.#originMs);
  }

  /** Null until the first reading. */
  get elapsedMs(): number | null {
    return this.#originMs === undefined ? null : this.#now() - this.#originMs;
  }

  set elapsedMs(ms: number | null) {
    this.#originMs = ms === null ? undefined : this.#now() - ms;
  }
}

/** A stand-in for the time, which only its own readings move. */
export function countedTime(): () => number {
  let readings = 0;
  return () => TICK_MS * readings++;
}
