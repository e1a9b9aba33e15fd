/** Items that are passed on once they have waited, unless they are withdrawn first. */
export class Backlog<Item> {
  readonly #delayMs: number;
  readonly #passOn: (item: Item) => void;
  /** Oldest first. */
  readonly #waiting = new Map<string, { item: Item; sinceMs: number }>();
  #timer?: ReturnType<typeof setTimeout>;

  /** An item waits for `delayMs`, and up to half as long again, so that many go together. */
  constructor(delayMs: number, passOn: (item: Item) => void) {
    this.#delayMs = delayMs;
    this.#passOn = passOn;
  }

  /** An item that replaces another takes its place in the queue. */
  add(key: string, item: Item): void {
    const sinceMs = this.#waiting.get(key)?.sinceMs ?? performance.now();
    this.#waiting.set(key, { item, sinceMs });
    this.#watch();
  }

  withdraw(key: string): void {
    this.#waiting.delete(key);
  }

  /** Passes on all that has waited since `untilMs` or longer; by default, everything. */
  release(untilMs = Infinity): void {
    for (const [key, { item, sinceMs }] of this.#waiting) {
      if (sinceMs > untilMs) return;
      this.#waiting.delete(key);
      this.#passOn(item);
    }
  }

  #watch(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.release(performance.now() - this.#delayMs);
      if (this.#waiting.size > 0) this.#watch();
    }, this.#delayMs / 2);
  }
}
