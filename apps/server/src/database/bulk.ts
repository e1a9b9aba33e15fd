// Many rows in one statement. Each column travels as one parameter, the text of an array: both drivers
// pass that alike, it has no limit on its length, and Postgres reads it several times faster than JSON.
import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database.ts';

type Row<T extends PgTable> = Partial<T['$inferSelect']>;
type Key<T extends PgTable> = keyof T['$inferSelect'] & string;

/** A column's quoted name, from its key. */
export const nameOf = (key: string): string => `"${toSnakeCase(key)}"`;
const namesOf = (keys: readonly string[]): SQL => sql.raw(keys.map(nameOf).join(', '));
const equalsGiven = (key: string): string => `${nameOf(key)} = given.${nameOf(key)}`;

function arrayText(column: PgColumn, values: readonly unknown[]): string {
  const isText = column.getSQLType() === 'text';
  const element = (value: unknown): unknown => {
    if (value == null) return 'null';
    if (!isText) return value;
    return `"${String(column.mapToDriverValue(value)).replace(/["\\]/g, '\\$&')}"`;
  };
  return `{${values.map(element).join()}}`;
}

/**
 * The rows as a relation named `given`, with these of the table's columns. Most columns hold one value
 * throughout, which is sent once: `unnest` pads an empty array with nulls, and the value replaces them.
 * The statement reads the same either way, so it can be prepared. The first column sets the length.
 */
function given<T extends PgTable>(table: T, keys: readonly Key<T>[], rows: readonly Row<T>[]): SQL {
  const columns = keys.map((key, at) => {
    const column = getTableColumns(table)[key] as PgColumn;
    const first = rows[0]?.[key];
    const isShared = at > 0 && rows.every((row) => row[key] === first);
    const each = isShared
      ? '{}'
      : arrayText(
          column,
          rows.map((row) => row[key]),
        );
    const shared = isShared && first != null ? String(column.mapToDriverValue(first)) : null;
    const [name, type] = [nameOf(key), column.getSQLType()];
    return {
      inner: sql`unnest(${each}${sql.raw(`::text::${type}[]) as ${name}`)}`,
      outer: sql`${sql.raw(`coalesce(${name}, `)}${shared}${sql.raw(`::text::${type}) as ${name}`)}`,
    };
  });
  const list = (side: 'inner' | 'outer'): SQL =>
    sql.join(
      columns.map((each) => each[side]),
      sql`, `,
    );
  return sql`(select ${list('outer')} from (select ${list('inner')}) as sent) as given`;
}

export function keysOf<T extends PgTable>(table: T): Key<T>[] {
  return Object.keys(getTableColumns(table));
}

/** Like `updating`, it reads the rows at once, and is undefined if there are none. */
export function inserting<T extends PgTable>(
  table: T,
  rows: readonly Row<T>[],
  keys: readonly Key<T>[] = keysOf(table),
): SQL | undefined {
  if (rows.length === 0) return undefined;
  return sql`insert into ${table} (${namesOf(keys)}) select * from ${given(table, keys, rows)}`;
}

interface Change<T extends PgTable> {
  by: readonly Key<T>[];
  set: readonly Key<T>[];
}

export function updating<T extends PgTable>(
  table: T,
  rows: readonly Row<T>[],
  { by, set }: Change<T>,
): SQL | undefined {
  if (rows.length === 0) return undefined;
  const matches = by.map((key) => `own.${equalsGiven(key)}`);
  return sql`
    update ${table} as own set ${sql.raw(set.map(equalsGiven).join(', '))}
    from ${given(table, [...by, ...set], rows)}
    where ${sql.raw(matches.join(' and '))}`;
}

export async function insertRows<T extends PgTable>(
  db: Db,
  ...what: Parameters<typeof inserting<T>>
): Promise<void> {
  const statement = inserting(...what);
  if (statement) await db.execute(statement);
}

export async function updateRows<T extends PgTable>(
  db: Db,
  ...what: Parameters<typeof updating<T>>
): Promise<void> {
  const statement = updating(...what);
  if (statement) await db.execute(statement);
}

/** Adds to the counters of the rows with these keys, and inserts those that are new. */
export function adding<T extends PgTable>(
  table: T,
  rows: readonly Row<T>[],
  { by, add }: { by: readonly Key<T>[]; add: readonly Key<T>[] },
): SQL | undefined {
  const insert = inserting(table, rows, [...by, ...add]);
  if (!insert) return undefined;
  const sums = add
    .map((key) => sql.raw(nameOf(key)))
    .map((name) => sql`${name} = ${table}.${name} + excluded.${name}`);
  return sql`${insert} on conflict (${namesOf(by)}) do update set ${sql.join(sums, sql`, `)}`;
}

/** A condition: the row's values for `keys` are those of one of `rows`. */
export function isAmong<T extends PgTable>(
  table: T,
  keys: readonly Key<T>[],
  rows: readonly Row<T>[],
): SQL {
  const own = keys.map((key) => sql`${table}.${sql.raw(nameOf(key))}`);
  return sql`(${sql.join(own, sql`, `)}) in (select * from ${given(table, keys, rows)})`;
}

/** `inArray`, with the values in one parameter. */
export function isAnyOf(column: PgColumn, values: Iterable<string | number>): SQL {
  return sql`${column} = any(${sql.param([...values])}::${sql.raw(column.getSQLType())}[])`;
}
