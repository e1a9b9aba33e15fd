import { DrizzleQueryError, type SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database, or a transaction on it. PGlite has one session: inside a transaction, use only that. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** Postgres's LISTEN and NOTIFY. A listener that is dropped connects again by itself. */
export interface Notifier {
  listen(
    channel: string,
    hear: (payload: string) => void,
    connected: () => void,
    lost?: (error: Error) => void,
  ): Promise<unknown>;
  notify(channel: string, payload: string): Promise<unknown>;
}

export interface Database {
  readonly db: Db;
  /** PGlite has no autovacuum, so the server does that work for it. */
  readonly embedded: boolean;
  /** Only where other processes may share the database. */
  readonly notifier?: Notifier;
  close(): Promise<void>;
}

/** The rows of a raw query, which the two drivers wrap differently. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}

/** Why a query failed, without the query and its parameters. */
export function reasonOf(error: unknown): string {
  const cause = (error instanceof DrizzleQueryError && error.cause) || error;
  const { message, code } = cause as NodeJS.ErrnoException;
  return message || String(code);
}
