// Many rows in one statement. Each column travels as one parameter, the text of an array: both drivers
// pass that alike, it has no limit on its length, and Postgres reads it several times faster than JSON.
// The statements are plain text, since drizzle would take longer to build one than Postgres to run it.
import { getTableColumns, getTableName, type Query, type SQL, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { LRUCache } from 'lru-cache';
import { type Db, runPrepared } from './database.ts';

type Row<T extends PgTable> = Partial<T['$inferSelect']>;
type Key<T extends PgTable> = keyof T['$inferSelect'] & string;

const names = new LRUCache<string, string>({
  max: 1_000,
  memoMethod: (key) => `"${toSnakeCase(key)}"`,
});

/** A column's quoted name, from its key. */
export const nameOf = (key: string): string => names.memo(key);
const namesOf = (keys: readonly string[]): string => keys.map(nameOf).join(', ');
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
function given<T extends PgTable>(
  table: T,
  keys: readonly Key<T>[],
  rows: readonly Row<T>[],
): Query {
  const params: unknown[] = [];
  const inner: string[] = [];
  const outer: string[] = [];
  for (const key of keys) {
    const column = getTableColumns(table)[key] as PgColumn;
    const values = rows.map((row) => row[key]);
    const [first] = values;
    const isShared = key !== keys[0] && values.every((value) => value === first);
    const [name, type] = [nameOf(key), column.getSQLType()];
    params.push(isShared ? '{}' : arrayText(column, values));
    inner.push(`unnest($${params.length}::text::${type}[]) as ${name}`);
    params.push(isShared && first != null ? String(column.mapToDriverValue(first)) : null);
    outer.push(`coalesce(${name}, $${params.length}::text::${type}) as ${name}`);
  }
  return { sql: `(select ${outer.join()} from (select ${inner.join()}) as sent) as given`, params };
}

export function keysOf<T extends PgTable>(table: T): Key<T>[] {
  return Object.keys(getTableColumns(table));
}

/** Like `updating`, it reads the rows at once, and is undefined if there are none. */
export function inserting<T extends PgTable>(
  table: T,
  rows: readonly Row<T>[],
  keys: readonly Key<T>[] = keysOf(table),
): Query | undefined {
  if (rows.length === 0) return undefined;
  const { sql: source, params } = given(table, keys, rows);
  const into = `"${getTableName(table)}" (${namesOf(keys)})`;
  return { sql: `insert into ${into} select * from ${source}`, params };
}

interface Change<T extends PgTable> {
  by: readonly Key<T>[];
  set: readonly Key<T>[];
}

export function updating<T extends PgTable>(
  table: T,
  rows: readonly Row<T>[],
  { by, set }: Change<T>,
): Query | undefined {
  if (rows.length === 0) return undefined;
  const { sql: source, params } = given(table, [...by, ...set], rows);
  const matches = by.map((key) => `own.${equalsGiven(key)}`);
  const text = `update "${getTableName(table)}" as own set ${set.map(equalsGiven).join()}
    from ${source} where ${matches.join(' and ')}`;
  return { sql: text, params };
}

export async function insertRows<T extends PgTable>(
  db: Db,
  ...what: Parameters<typeof inserting<T>>
): Promise<void> {
  const statement = inserting(...what);
  if (statement) await runPrepared(db, statement);
}

export async function updateRows<T extends PgTable>(
  db: Db,
  ...what: Parameters<typeof updating<T>>
): Promise<void> {
  const statement = updating(...what);
  if (statement) await runPrepared(db, statement);
}

/** Adds to the counters of the rows with these keys, and inserts those that are new. */
export function adding<T extends PgTable>(
  table: T,
  rows: readonly Row<T>[],
  { by, add }: { by: readonly Key<T>[]; add: readonly Key<T>[] },
): Query | undefined {
  const insert = inserting(table, rows, [...by, ...add]);
  if (!insert) return undefined;
  const sums = add
    .map(nameOf)
    .map((name) => `${name} = "${getTableName(table)}".${name} + excluded.${name}`);
  const text = `${insert.sql} on conflict (${namesOf(by)}) do update set ${sums.join()}`;
  return { sql: text, params: insert.params };
}

/** A condition: the row is of one of these tasks. `index` is the column that holds the task's index. */
export function isOfTasks(
  index: PgColumn,
  tasks: readonly { bagId: number; index: number }[],
): SQL {
  const bagIds = `{${tasks.map((task) => task.bagId).join()}}`;
  const indexes = `{${tasks.map((task) => task.index).join()}}`;
  return sql`(bag_id, ${index}) in
    (select unnest(${bagIds}::text::integer[]), unnest(${indexes}::text::integer[]))`;
}

/** `inArray`, with the values in one parameter. */
export function isAnyOf(column: PgColumn, values: Iterable<string | number>): SQL {
  return sql`${column} = any(${sql.param([...values])}::${sql.raw(column.getSQLType())}[])`;
}
