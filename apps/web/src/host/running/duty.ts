// The page's side of the throttle. Workers take their own short rests, and say so.
import type { Settings } from '../storage/database.ts';

export const LEAST_CPU_PERCENT = 10;
/**
 * A shorter rest is not taken here. It is either an error of measurement, or a debt that the worker
 * carries into its next task.
 */
const SHORTEST_REST_MS = 2000;

/** How much of each lent core the volunteer allows. */
export function shareOf({ cpuPercent }: Settings): number {
  return Math.min(100, Math.max(LEAST_CPU_PERCENT, cpuPercent || 100)) / 100;
}

/** One attempt's work and rest since its share was last set. Times are its time on a core. */
export class Duty {
  readonly share: number;
  readonly #sinceMs: number;
  #restedMs = 0;

  constructor(share: number, sinceMs: number) {
    this.share = share;
    this.#sinceMs = sinceMs;
  }

  rested(ms: number): void {
    this.#restedMs += ms;
  }

  /** The rest that an app with too few checkpoints has left for its core to take. */
  owedMs(busyMs: number): number {
    const tookMs = busyMs - this.#sinceMs;
    const owedMs = (tookMs - this.#restedMs) / this.share - tookMs;
    return owedMs < SHORTEST_REST_MS ? 0 : owedMs;
  }
}

/** Resting cores. They are not offered to the server, so that no task waits for them. */
export class Rests {
  readonly #timers = new Set<ReturnType<typeof setTimeout>>();
  readonly #onEnd: () => void;
  #share = 1;
  /**
   * The share of a core at which tasks run: the volunteer's, or more for an app that rests only
   * afterwards. The host's speed is scaled by it, so the server's idea of a task's size stays true.
   */
  pace = 1;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  get cores(): number {
    return this.#timers.size;
  }

  /** A new share cancels the rests that were owed under the old one. */
  setShare(share: number): void {
    if (share === this.#share) return;
    this.#share = share;
    this.pace = share;
    this.clear();
  }

  after(busyMs: number, owedMs: number): void {
    this.pace = this.#share * (owedMs > 0 ? 1 + owedMs / busyMs : 1);
    if (owedMs === 0) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      this.#onEnd();
    }, owedMs);
    this.#timers.add(timer);
  }

  clear(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
  }
}
