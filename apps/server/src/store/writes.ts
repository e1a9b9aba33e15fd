import type { Query } from 'drizzle-orm';
import { codeOf, type Db } from '../platform/database/database.ts';
import { runPrepared } from '../platform/database/driver.ts';

/** What Postgres answers to every statement after the one that failed. */
const ALREADY_FAILED = '25P02';

/** A transaction's writes. Postgres carries them out while the transaction goes on computing. */
export class Writes {
  readonly #tx: Db;
  readonly #running: Promise<unknown>[] = [];
  readonly #failures: unknown[] = [];

  constructor(tx: Db) {
    this.#tx = tx;
  }

  /** The connection runs them in the order given, and after all that was sent before. */
  send(...statements: (Query | undefined)[]): void {
    for (const statement of statements) {
      if (!statement) continue;
      const running = runPrepared(this.#tx, statement);
      this.#running.push(running.catch((error) => this.#failures.push(error)));
    }
  }

  /** Waits for all that were sent. `thrown` is what the transaction threw meanwhile, if it did. */
  async finish(...thrown: [unknown?]): Promise<void> {
    await Promise.all(this.#running.splice(0));
    const errors = [...this.#failures, ...thrown];
    if (errors.length > 0)
      throw errors.find((each) => codeOf(each) !== ALREADY_FAILED) ?? errors[0];
  }
}
