import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../database/database.ts';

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

  /** Statements that are sent together must not touch the same row. */
  add(...statements: (SQL | undefined)[]): void {
    for (const statement of statements) if (statement) this.#gathered.push(statement);
  }

  /** Resolves once all so far are written. A failure is also thrown by every later call. */
  send(): Promise<unknown> {
    if (this.#gathered.length === 0) return this.#sent;
    const parts = this.#gathered.map((each, at) => this.#tx.$with(`write${at}`, {}).as(each));
    this.#gathered = [];
    // One statement, and a prepared one, goes out whole without waiting for any reply.
    const query = this.#tx
      .with(...parts)
      .select({ done: sql`1` })
      .from(sql`(select) as nothing`);
    this.#sent = this.#sent.then(() => query.prepare('writes').execute());
    this.#sent.catch(() => {});
    return this.#sent;
  }
}
