import type { SQL } from 'drizzle-orm';
import { type Db, preparedRowsOf } from '../database/database.ts';

/** A step's writes. Postgres carries them out while the step goes on computing. */
export class Writes {
  readonly #tx: Db;
  #gathered: SQL[] = [];
  #sent: Promise<unknown> = Promise.resolve();

  constructor(tx: Db) {
    this.#tx = tx;
  }

  get sent(): Promise<unknown> {
    return this.#sent;
  }

  add(...statements: (SQL | undefined)[]): void {
    for (const statement of statements) if (statement) this.#gathered.push(statement);
  }

  /** Resolves once all so far are written. A failure is also thrown by every later call. */
  send(): Promise<unknown> {
    if (this.#gathered.length === 0) return this.#sent;
    const statements = this.#gathered;
    this.#gathered = [];
    // A connection runs them in the order given, and after those sent before.
    const running = statements.map((statement) => preparedRowsOf(this.#tx, statement));
    this.#sent = Promise.all([this.#sent, ...running]);
    this.#sent.catch(() => {});
    return this.#sent;
  }
}
