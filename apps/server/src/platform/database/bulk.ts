// Statements for many rows that are made from a table's declaration. Those of a sync are written by
// hand instead, in `store/sql`.

import { getTableColumns, getTableName, type Query, type SQL, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { LRUCache } from 'lru-cache';
import type { Db } from './database.ts';
import { runPrepared } from './driver.ts';
import { givenParams, givenText } from './given.ts';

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

function given<T extends PgTable>(
  table: T,
  keys: readonly Key<T>[],
  rows: readonly Row<T>[],
): Query {
  const columns = keys.map((key) => {
    const column = getTableColumns(table)[key] as PgColumn;
    const type = column.dataType === 'custom' ? 'json' : column.getSQLType();
    return { key, name: nameOf(key), type };
  });
  return { sql: givenText(columns), params: givenParams(columns, rows) };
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

/** A condition: the row is of one of these tasks. `index` is the column that holds the task's index. */
export function isOfTasks(
  index: PgColumn,
  tasks: readonly { bagId: number; index: number }[],
): SQL {
  const bagIds = listOf(tasks.map((task) => task.bagId));
  const indexes = listOf(tasks.map((task) => task.index));
  return sql`(bag_id, ${index}) in
    (select unnest(${bagIds}::text::integer[]), unnest(${indexes}::text::integer[]))`;
}

/** The text of an array of numbers or ids, which a statement casts: `$1::text::int[]`. */
export function listOf(values: Iterable<string | number>): string {
  return `{${[...values].join()}}`;
}

/** `inArray`, with the values in one parameter. */
export function isAnyOf(column: PgColumn, values: Iterable<string | number>): SQL {
  return sql`${column} = any(${sql.param([...values])}::${sql.raw(column.getSQLType())}[])`;
}
