// Reads rows by the thousand. Drizzle's own mapping of a row takes longer than Postgres takes to find it.
import { getTableColumns, getTableName, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { nameOf } from './bulk.ts';
import { asQuery, type Db } from './database.ts';
import { runPrepared } from './driver.ts';

export interface Query {
  where: SQL | undefined;
  orderBy?: SQL;
  limit?: number;
  /** A locking clause, such as `for update`. */
  lock?: string;
}

/** A row as the driver gives it, with its JSON still text. */
export type Stored = Record<string, unknown>;

export class RecordReader<Row extends object> {
  readonly keys: readonly string[];
  /** The list that follows `select`, for a query that is written by hand. */
  readonly fields: string;
  readonly #select: SQL;
  readonly #encoded: Map<string, PgColumn>;

  /** `derived` has further fields, as SQL by name. */
  constructor(
    table: PgTable,
    omitted: readonly string[] = [],
    derived: Record<string, string> = {},
  ) {
    const columns = Object.entries(getTableColumns(table)).filter(
      ([key]) => !omitted.includes(key),
    );
    this.keys = columns.map(([key]) => key);
    this.#encoded = new Map(columns.filter(([, column]) => column.dataType === 'custom'));
    this.fields = [
      ...this.keys.map((key) => `${nameOf(key)} as "${key}"`),
      ...Object.entries(derived).map(([key, expression]) => `${expression} as "${key}"`),
    ].join(', ');
    this.#select = sql.raw(`select ${this.fields} from "${getTableName(table)}"`);
  }

  read(db: Db, { where = sql`true`, orderBy, limit, lock = '' }: Query): Promise<Stored[]> {
    const order = orderBy && sql` order by ${orderBy}`;
    const most = limit === undefined ? undefined : sql` limit ${limit}`;
    return runPrepared(
      db,
      asQuery(sql`${this.#select} where ${where}${order}${most} ${sql.raw(lock)}`),
    );
  }

  decode(stored: Stored): Row {
    const record = { ...stored };
    for (const [key, column] of this.#encoded) {
      if (stored[key] !== null) record[key] = column.mapFromDriverValue(stored[key]);
    }
    return record as Row;
  }

  /** The keys at which a record has changed since it was decoded from `stored`. */
  changes(record: Row, stored: Stored): string[] {
    return this.keys.filter((key) => {
      const value = (record as Stored)[key] ?? null;
      const column = value === null ? undefined : this.#encoded.get(key);
      return (column ? column.mapToDriverValue(value) : value) !== stored[key];
    });
  }
}
