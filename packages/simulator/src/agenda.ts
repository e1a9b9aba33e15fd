import Denque from 'denque';
import FlatQueue from 'flatqueue';

/** Core takes the time 0 to mean "never". */
export const START_MS = 1_000_000;

/** The simulated clock, and what is due to happen. */
export class Agenda {
  now = START_MS;
  readonly #due = new FlatQueue<() => void>();
  readonly #inTurn = { times: new Denque<number>(), events: new Denque<() => void>() };

  at(timeMs: number, happen: () => void): void {
    if (timeMs < Number.POSITIVE_INFINITY) this.#due.push(happen, Math.max(timeMs, this.now));
  }

  after(delayMs: number, happen: () => void): void {
    this.at(this.now + delayMs, happen);
  }

  /** As `at`, for a time that is no earlier than in the last call. Such events need no heap. */
  inTurn(timeMs: number, happen: () => void): void {
    this.#inTurn.times.push(timeMs);
    this.#inTurn.events.push(happen);
  }

  /** Moves the clock to the next event, and runs it. Returns false when nothing is left to happen. */
  advance(): boolean {
    const { times, events } = this.#inTurn;
    const dueAt = this.#due.peekValue();
    const inTurn =
      (times.peekFront() ?? Number.POSITIVE_INFINITY) < (dueAt ?? Number.POSITIVE_INFINITY);
    this.now = (inTurn ? times.shift() : dueAt) ?? this.now;
    const happen = inTurn ? events.shift() : this.#due.pop();
    happen?.();
    return happen !== undefined;
  }
}
