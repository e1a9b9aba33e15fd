import pLimit from 'p-limit';

/** With the one that runs alone, these leave half of the pool of connections to other requests. */
const BESIDE_EACH_OTHER = 4;

/**
 * A process's transactions on the ledger. Only one of them at a time asks for the whole ledger, so a
 * sync that arrives meanwhile waits for that one, and not for all that are lined up behind it.
 */
export class Turns {
  readonly #alone = pLimit(1);
  readonly #beside = pLimit(BESIDE_EACH_OTHER);
  readonly #underway = new Set<{ sinceMs: number }>();

  alone<T>(transaction: () => Promise<T>): Promise<T> {
    return this.#alone(() => this.#timed(transaction));
  }

  beside<T>(transaction: () => Promise<T>): Promise<T> {
    return this.#beside(() => this.#timed(transaction));
  }

  /** How long the oldest transaction under way has taken so far. */
  get longestMs(): number {
    const [oldest] = this.#underway;
    return oldest ? performance.now() - oldest.sinceMs : 0;
  }

  async #timed<T>(transaction: () => Promise<T>): Promise<T> {
    const entry = { sinceMs: performance.now() };
    this.#underway.add(entry);
    return transaction().finally(() => this.#underway.delete(entry));
  }
}
