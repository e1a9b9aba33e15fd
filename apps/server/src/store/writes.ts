import type { Query } from 'drizzle-orm';
import { type Db, runPrepared } from '../platform/database/database.ts';

/** What Postgres answers to every statement after the one that failed. */
const ALREADY_FAILED = '25P02';

const isCause = (error: unknown): boolean =>
  (error as { cause?: { code?: string } }).cause?.code !== ALREADY_FAILED;

/** A step's writes. Postgres carries them out while the step goes on computing. */
export class Writes {
  readonly #tx: Db;
  readonly #gathered: Query[] = [];
  readonly #running: Promise<unknown>[] = [];
  readonly #failures: unknown[] = [];

  constructor(tx: Db) {
    this.#tx = tx;
  }

  add(...statements: (Query | undefined)[]): void {
    for (const statement of statements) if (statement) this.#gathered.push(statement);
  }

  /** The connection runs them in the order given, and after all that was sent before. */
  send(): void {
    for (const statement of this.#gathered.splice(0)) {
      const running = runPrepared(this.#tx, statement);
      this.#running.push(running.catch((error) => this.#failures.push(error)));
    }
  }

  /** Waits for all that were sent. `stepError` is what the step threw meanwhile, if it did. */
  async finish(...stepError: [unknown?]): Promise<void> {
    await Promise.all(this.#running.splice(0));
    const errors = [...this.#failures, ...stepError];
    if (errors.length > 0) throw errors.find(isCause) ?? errors[0];
  }
}
