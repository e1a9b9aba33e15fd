// Many rows in one statement. They travel as one JSON parameter, which both drivers pass alike and
// which has no limit on its number of values.
import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database.ts';

type Row<T extends PgTable> = Partial<T['$inferSelect']>;
type Key<T extends PgTable> = keyof T['$inferSelect'] & string;

const nameOf = (key: string): SQL => sql`${sql.identifier(toSnakeCase(key))}`;
const list = (parts: SQL[]): SQL => sql.join(parts, sql`, `);
const equalsGiven = (key: string): SQL => sql`${nameOf(key)} = given.${nameOf(key)}`;

/** The rows as a relation named `given`, with these of the table's columns. */
function given<T extends PgTable>(table: T, keys: readonly Key<T>[], rows: readonly Row<T>[]): SQL {
  const columns = keys.map((key) => ({
    key,
    name: toSnakeCase(key),
    column: getTableColumns(table)[key] as PgColumn,
  }));
  const records = rows.map((row) => {
    const record: Record<string, unknown> = {};
    for (const { key, name, column } of columns) {
      record[name] = row[key] == null ? null : column.mapToDriverValue(row[key]);
    }
    return record;
  });
  const types = columns.map(
    ({ key, column }) => sql`${nameOf(key)} ${sql.raw(column.getSQLType())}`,
  );
  return sql`json_to_recordset(${JSON.stringify(records)}::text::json) as given(${list(types)})`;
}

export function keysOf<T extends PgTable>(table: T): Key<T>[] {
  return Object.keys(getTableColumns(table));
}

export async function insertRows<T extends PgTable>(
  db: Db,
  table: T,
  rows: readonly Row<T>[],
  keys: readonly Key<T>[] = keysOf(table),
): Promise<void> {
  if (rows.length === 0) return;
  await db.execute(
    sql`insert into ${table} (${list(keys.map(nameOf))}) select * from ${given(table, keys, rows)}`,
  );
}

export async function updateRows<T extends PgTable>(
  db: Db,
  table: T,
  rows: readonly Row<T>[],
  { by, set }: { by: readonly Key<T>[]; set: readonly Key<T>[] },
): Promise<void> {
  if (rows.length === 0) return;
  const matches = by.map((key) => sql`${table}.${equalsGiven(key)}`);
  await db.execute(sql`
    update ${table} set ${list(set.map(equalsGiven))}
    from ${given(table, [...by, ...set], rows)}
    where ${sql.join(matches, sql` and `)}`);
}

/** A condition: the row's values for `keys` are those of one of `rows`. */
export function isAmong<T extends PgTable>(
  table: T,
  keys: readonly Key<T>[],
  rows: readonly Row<T>[],
): SQL {
  const own = keys.map((key) => sql`${table}.${nameOf(key)}`);
  return sql`(${list(own)}) in (select * from ${given(table, keys, rows)})`;
}

/** `inArray`, with the values in one parameter. */
export function isAnyOf(column: PgColumn, values: Iterable<string | number>): SQL {
  return sql`${column} = any(${sql.param([...values])}::${sql.raw(column.getSQLType())}[])`;
}
