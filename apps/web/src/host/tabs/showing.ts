// Drawing the page takes processor time from the tasks, so changes are gathered and shown together.

/** `progress`: a task has got further or drawn. `turnover`: tasks have started, ended or been sent. */
export type Change = 'progress' | 'turnover';

/** Lets a status that lasts only for a moment pass unseen. */
const SETTLE_MS = 100;
/** The least time from one showing to the next. */
const GAPS_MS: Record<Change, number> = { progress: 500, turnover: 1000 };

/** Calls `show` once for all the changes that came since it was last called. */
export class Showing {
  readonly #show: () => void;
  readonly #isUrgent: () => boolean;
  #shownAtMs = -Infinity;
  #due?: { gapMs: number; timer: ReturnType<typeof setTimeout> };

  /** While `isUrgent` holds, as it does for a new status, a change does not wait out its gap. */
  constructor(show: () => void, isUrgent: () => boolean) {
    this.#show = show;
    this.#isUrgent = isUrgent;
  }

  ask(change: Change): void {
    const gapMs = this.#isUrgent() ? 0 : GAPS_MS[change];
    if (this.#due && this.#due.gapMs <= gapMs) return;
    clearTimeout(this.#due?.timer);
    const waitMs = Math.max(SETTLE_MS, this.#shownAtMs + gapMs - performance.now());
    this.#due = { gapMs, timer: setTimeout(() => this.#wake(gapMs), waitMs) };
  }

  #wake(gapMs: number): void {
    this.#due = undefined;
    const nowMs = performance.now();
    const isTooSoon = gapMs === 0 && nowMs < this.#shownAtMs + GAPS_MS.progress;
    if (isTooSoon && !this.#isUrgent()) {
      this.ask('progress');
      return;
    }
    this.#shownAtMs = nowMs;
    this.#show();
  }
}
