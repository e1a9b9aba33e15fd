import { DrizzleQueryError, type Query, type SQL } from 'drizzle-orm';
import { type PgDatabase, PgDialect, type PgQueryResultHKT } from 'drizzle-orm/pg-core';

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
  const result: unknown = await db.execute(query);
  return Array.isArray(result) ? result : (result as { rows: Row[] }).rows;
}

const dialect = new PgDialect({ casing: 'snake_case' });

export function asQuery(statement: SQL): Query {
  return dialect.sqlToQuery(statement);
}

/** Why a query failed, without the query and its parameters. */
export function reasonOf(error: unknown): string {
  const cause = (error instanceof DrizzleQueryError && error.cause) || error;
  const { message, code } = cause as NodeJS.ErrnoException;
  return message || String(code);
}

/** Postgres's SQLSTATE, or the driver's or the system's code. A refusal's is in lower case. */
export function codeOf(error: unknown): string | undefined {
  const cause = (error instanceof DrizzleQueryError && error.cause) || error;
  return (cause as { code?: string } | undefined)?.code;
}

/** The classes of SQLSTATE that a statement or its data causes. */
const STATEMENT_FAULT = /^(21|22|23|42|54|P0|XX)...$/;

/** Whether the database itself is out of service, so that any other request would fail too. */
export function isOutage(error: unknown): boolean {
  return error instanceof DrizzleQueryError
    ? !STATEMENT_FAULT.test(codeOf(error) ?? '')
    : /^(?!ERR_)[0-9A-Z]/.test(codeOf(error) ?? '');
}
