// The page's side of the throttle. Workers take their own short rests, and say so.
import type { Settings } from '../storage/database.ts';
import type { Note } from '../storage/note.ts';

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
  #restsUntilMs = 0;

  constructor(share: number, sinceMs: number) {
    this.share = share;
    this.#sinceMs = sinceMs;
  }

  /** A worker announces a long rest as the rest begins, which is at `busyMs`. */
  rested(ms: number, busyMs = 0): void {
    this.#restedMs += ms;
    this.#restsUntilMs = busyMs + ms;
  }

  /** The rest that an app with too few checkpoints has left for its core to take. */
  owedMs(busyMs: number): number {
    const tookMs = busyMs - this.#sinceMs;
    const owedMs = (tookMs - this.#restedMs) / this.share - tookMs;
    return owedMs < SHORTEST_REST_MS ? 0 : owedMs;
  }

  /** What is owed if the attempt is cut short now, perhaps in the middle of a rest. */
  owedIfCutMs(busyMs: number): number {
    const leftMs = this.#restsUntilMs - busyMs;
    return leftMs < SHORTEST_REST_MS ? this.owedMs(busyMs) : leftMs;
  }
}

/** `untilMs` is by `Date.now()`. `lengthMs` bounds the rest if that clock is set back. */
type Rest = { untilMs: number; lengthMs: number };
export type OwedRests = { share: number; rests: Rest[] };

/**
 * Resting cores. They are not offered to the server, so that no task waits for them. The rests are
 * noted, so that a reloaded page or the next leading tab takes what is left of them.
 */
export class Rests {
  readonly #timers = new Map<ReturnType<typeof setTimeout>, Rest>();
  readonly #note?: Pick<Note<OwedRests>, 'read' | 'write'>;
  readonly #onEnd: () => void;
  #share = 1;
  /**
   * The share of a core at which tasks run: the volunteer's, or more for an app that rests only
   * afterwards. The host's speed is scaled by it, so the server's idea of a task's size stays true.
   */
  pace = 1;

  constructor(onEnd: () => void, note?: Pick<Note<OwedRests>, 'read' | 'write'>) {
    this.#onEnd = onEnd;
    this.#note = note;
    const { share = 1, rests = [] } = note?.read() ?? {};
    this.#share = share;
    this.pace = share;
    for (const { untilMs, lengthMs } of rests)
      this.#begin(Math.min(lengthMs, untilMs - Date.now()));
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
    this.#begin(owedMs);
  }

  clear(): void {
    this.#stopTimers();
    this.#store();
  }

  /** Leaves the rests in the note, with those that the attempts being cut short owe. */
  close(owedMs: readonly number[]): void {
    for (const ms of owedMs) this.#begin(ms);
    this.#stopTimers();
  }

  #begin(lengthMs: number): void {
    if (lengthMs <= 0) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      this.#store();
      this.#onEnd();
    }, lengthMs);
    this.#timers.set(timer, { untilMs: Date.now() + lengthMs, lengthMs });
    this.#store();
  }

  #stopTimers(): void {
    for (const timer of this.#timers.keys()) clearTimeout(timer);
    this.#timers.clear();
  }

  #store(): void {
    const rests = [...this.#timers.values()];
    this.#note?.write(rests.length > 0 ? { share: this.#share, rests } : undefined);
  }
}
