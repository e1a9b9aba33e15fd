// What the database says that it holds. Backups name no table, so they follow every migration.
import { type SQL, sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../platform/database/database.ts';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export interface ForeignKey {
  table: string;
  name: string;
  definition: string;
}

export function inSchema(name: string): SQL {
  return sql`public.${sql.identifier(name)}`;
}

/** Leaves out what the database makes by itself: generated columns, and extensions' tables. */
export async function tablesOf(db: Db): Promise<Table[]> {
  const rows = await rowsOf<{ name: string; columns: string }>(
    db,
    sql`
    select relname::text as name, json_agg(
      json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
    )::text as columns
    from pg_class c join pg_attribute on attrelid = c.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
      and not exists (select from pg_depend where objid = c.oid and deptype = 'e')
    group by relname order by relname`,
  );
  return rows.map(({ name, columns }) => ({ name, columns: JSON.parse(columns) }));
}

export async function countersOf(db: Db): Promise<Record<string, string>> {
  const rows = await rowsOf<{ name: string; value: string }>(
    db,
    sql`
    select sequencename::text as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export function foreignKeysOf(db: Db): Promise<ForeignKey[]> {
  return rowsOf(
    db,
    sql`
    select relname::text as table, conname::text as name, pg_get_constraintdef(k.oid) as definition
    from pg_constraint k join pg_class c on c.oid = conrelid
    where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
}
