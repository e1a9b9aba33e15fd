// What the hot path needs of a database beyond drizzle: statements that are plain text and stay
// prepared, and a transaction whose statements, its commit too, follow each other without waiting.
import { DrizzleQueryError, type Query, sql } from 'drizzle-orm';
import { type Db, rowsOf } from './database.ts';

/** Statements run in the order that they are sent. */
export type Send = (query: Query) => Promise<unknown[]>;

export interface Driver {
  readonly send: Send;
  /** Whether two transactions can run at once. */
  readonly isConcurrent: boolean;
  /** Begins a transaction on a connection of its own. `work` sends the commit, or throws. */
  begin<T>(work: (tx: Db) => Promise<T>): Promise<T>;
}

const drivers = new WeakMap<Db, Driver>();
const senders = new WeakMap<Db, Send>();

export function withSender(db: Db, send: Send): Db {
  senders.set(db, send);
  return db;
}

export function withDriver(db: Db, driver: Driver): Db {
  drivers.set(db, driver);
  return withSender(db, driver.send);
}

export function driverOf(db: Db): Driver {
  const driver = drivers.get(db);
  if (!driver) throw new Error('A transaction cannot begin inside another');
  return driver;
}

export const statement = (text: string, ...params: unknown[]): Query => ({ sql: text, params });

/** The rows of a query whose text recurs. Each connection keeps it prepared, which saves a round trip. */
export function runPrepared<Row>(db: Db, query: Query): Promise<Row[]> {
  const send = senders.get(db);
  if (send) {
    return (send(query) as Promise<Row[]>).catch((cause) => {
      throw new DrizzleQueryError(query.sql, [], cause);
    });
  }
  // A transaction that drizzle began takes only drizzle's own form of a query.
  const parts = query.sql
    .split(/\$(\d+)/)
    .map((part, at) => (at % 2 === 0 ? sql.raw(part) : sql.param(query.params[Number(part) - 1])));
  return rowsOf(db, sql.join(parts));
}
