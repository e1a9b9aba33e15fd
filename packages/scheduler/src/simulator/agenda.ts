import FlatQueue from 'flatqueue';

/** Core takes the time 0 to mean "never". */
export const START_MS = 1_000_000;

/** The simulated clock, and what is due to happen. */
export class Agenda {
  now = START_MS;
  readonly #due = new FlatQueue<() => void>();

  at(timeMs: number, happen: () => void): void {
    if (timeMs < Number.POSITIVE_INFINITY) this.#due.push(happen, Math.max(timeMs, this.now));
  }

  after(delayMs: number, happen: () => void): void {
    this.at(this.now + delayMs, happen);
  }

  /** Returns false when nothing is left to happen. */
  step(): boolean {
    this.now = this.#due.peekValue() ?? this.now;
    const happen = this.#due.pop();
    happen?.();
    return happen !== undefined;
  }
}
