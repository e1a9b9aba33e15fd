import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database, or a transaction on it. PGlite has one session: inside a transaction, use only that. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  readonly db: Db;
  /** PGlite has no autovacuum, so the server does that work for it. */
  readonly embedded: boolean;
  close(): Promise<void>;
}
