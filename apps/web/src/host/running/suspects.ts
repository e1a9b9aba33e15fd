export const CRASHED =
  'The app crashed the browser process that ran it, most likely by running out of memory.';

/**
 * A browser that is killed or loses power looks the same as a crash, so the first death is not
 * blamed on a task.
 */
const DEATHS_TO_SUSPECT = 2;
const SHORTEST_TRIAL_MS = 10_000;

/**
 * The attempts on a core. `deaths` counts the pages that have died with each since it last got further,
 * and `step` is that of its checkpoint at the last of them.
 */
export type CrashRecord = { attemptId: string; deaths: number; step?: number }[];

/** The attempts that may have caused a crash, and how long each must run alone to be cleared. */
export class Suspects {
  readonly #trialMs = new Map<string, number>();
  readonly #deaths = new Map<string, number>();
  readonly #steps = new Map<string, number>();

  /** A page that closes in good order leaves an empty record. `stepOf` gives the stored checkpoint's. */
  constructor(left: CrashRecord, stepOf: (attemptId: string) => number) {
    for (const { attemptId, deaths: before, step = 0 } of left) {
      // An attempt that gets further between deaths will finish, whatever is ending its pages.
      const deaths = stepOf(attemptId) > step ? 0 : before + 1;
      this.#deaths.set(attemptId, deaths);
      this.#steps.set(attemptId, stepOf(attemptId));
      if (deaths >= DEATHS_TO_SUSPECT)
        this.#trialMs.set(attemptId, SHORTEST_TRIAL_MS * 2 ** deaths);
    }
  }

  record(running: string[]): CrashRecord {
    return running.map((attemptId) => ({
      attemptId,
      deaths: this.#deaths.get(attemptId) ?? 0,
      step: this.#steps.get(attemptId),
    }));
  }

  /** Whether the last page died, not for the first time, with only this attempt running. */
  killedPage(attemptId: string): boolean {
    return this.#deaths.size === 1 && (this.#deaths.get(attemptId) ?? 0) >= DEATHS_TO_SUSPECT;
  }

  /** `busyMs` is how long the attempt had run when the sandbox died. */
  accuse(attemptId: string, busyMs: number): void {
    this.#trialMs.set(attemptId, SHORTEST_TRIAL_MS + 2 * busyMs);
  }

  /** The suspect among these with the shortest trial: the last to start is the likeliest cause. */
  first(attemptIds: Iterable<string>): string | undefined {
    if (this.#trialMs.size === 0) return undefined;
    const present = new Set(attemptIds);
    const trials = [...this.#trialMs].filter(([attemptId]) => present.has(attemptId));
    return trials.sort(([, a], [, b]) => a - b)[0]?.[0];
  }

  /** Clears a suspect that has run alone for long enough, and says whether it did. */
  acquit(attemptId: string, aloneMs: number): boolean {
    return aloneMs >= (this.#trialMs.get(attemptId) ?? Infinity) && this.#trialMs.delete(attemptId);
  }

  acquitAll(): void {
    this.#trialMs.clear();
  }
}
