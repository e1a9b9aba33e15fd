import { LONGEST_REST_MS, REST_NOTICE_MS } from '../messages.ts';

/** One turn of work and rest: too short for a fan or a CPU meter to follow. */
const PERIOD_MS = 100;
/**
 * A shorter gap between tasks is no rest: the page spends it on the processor, handling the last
 * result.
 */
const HANDLING_MS = 20;
/** A result waits no longer than this. The page takes a longer rest, with the result sent. */
const LONGEST_LAST_REST_MS = 3000;

export interface Timing {
  now(): number;
  sleep(ms: number): void;
  /** Tells the page of rests that it has not heard of, including one that is about to begin. */
  announce(ms: number): void;
}

/** Blocks the thread, since Python and apps that never await cannot wait for a timer. */
export function sleeper(): (ms: number) => void {
  let cell: Int32Array | undefined;
  return (ms) => {
    // The only shared memory that a page has without cross-origin isolation.
    cell ??= new Int32Array(
      new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer,
    );
    Atomics.wait(cell, 0, 0, ms);
  };
}

/** Keeps a worker to a share of its core. What it owes is carried from one task to the next. */
export class Throttle {
  readonly #timing: Timing;
  #share = 1;
  #owedMs = 0;
  /** Until when `#owedMs` is up to date. */
  #sinceMs: number;
  #restAtMs = Infinity;
  #unannouncedMs = 0;
  #working = false;

  constructor(timing: Timing) {
    this.#timing = timing;
    this.#sinceMs = timing.now();
  }

  /** Above 0, and at most 1. A change forgives what was owed. */
  setShare(share: number): void {
    if (share === this.#share) return;
    this.#share = share;
    this.#owedMs = 0;
    this.#unannouncedMs = 0;
    this.#sinceMs = this.#timing.now();
    this.#plan();
  }

  /** The app has work. */
  begin(): void {
    if (this.#working) return;
    this.#working = true;
    const gapMs = this.#timing.now() - this.#sinceMs;
    if (gapMs < HANDLING_MS) return;
    this.#owedMs = Math.max(0, this.#owedMs - gapMs);
    this.#sinceMs += gapMs;
    this.#plan();
  }

  /** The app has none, or waits for a download. */
  idle(): void {
    this.#reckon();
    this.#working = false;
  }

  /** `nowMs` is the caller's last reading of the clock, so that most calls are one comparison. */
  atCheckpoint(nowMs: number): void {
    if (nowMs < this.#restAtMs) return;
    // An app may compute while it waits for a download.
    this.#working = true;
    this.#reckon();
    this.#rest();
  }

  /** Call when a task has returned, before its output is sent. */
  atEnd(): void {
    const due = this.#timing.now() >= this.#restAtMs;
    this.idle();
    if (this.#owedMs > LONGEST_LAST_REST_MS) this.#owedMs = 0;
    else if (due) this.#rest();
    this.#announce();
    this.#plan();
  }

  #reckon(): void {
    if (!this.#working) return;
    const nowMs = this.#timing.now();
    this.#owedMs += (nowMs - this.#sinceMs) * (1 / this.#share - 1);
    this.#sinceMs = nowMs;
  }

  #rest(): void {
    // A rest is capped, since a worker cannot tell a laptop's sleep from hours of work. The page
    // takes any rest that is still owed.
    const ms = Math.min(this.#owedMs, LONGEST_REST_MS);
    this.#unannouncedMs += ms;
    if (this.#unannouncedMs >= REST_NOTICE_MS) this.#announce();
    const startMs = this.#timing.now();
    this.#timing.sleep(ms);
    this.#sinceMs = this.#timing.now();
    // Sleep overshoots a little, which the next turn makes up for.
    this.#owedMs = Math.max(ms - (this.#sinceMs - startMs), -this.#restPerTurnMs);
    this.#plan();
  }

  #announce(): void {
    if (this.#unannouncedMs > 0) this.#timing.announce(this.#unannouncedMs);
    this.#unannouncedMs = 0;
  }

  get #restPerTurnMs(): number {
    return PERIOD_MS * (1 - this.#share);
  }

  #plan(): void {
    const workMs = (this.#restPerTurnMs - this.#owedMs) / (1 / this.#share - 1);
    this.#restAtMs = this.#share === 1 ? Infinity : this.#sinceMs + workMs;
  }
}
