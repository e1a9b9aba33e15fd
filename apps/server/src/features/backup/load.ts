// Fills an empty database from a backup: migrates to the backup's schema, loads, and migrates on.
import { Refusal } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import type { Chunks } from '../../platform/files/drafts.ts';
import {
  appliedHashes,
  knownMigrations,
  lockSchema,
  migrate,
} from '../../store/schema/migrations.ts';
import { prolongDeletedBags } from '../bags/deleted.ts';
import { foreignKeysOf, inSchema, type Table, tablesOf } from './catalogue.ts';
import type { Manifest, SavedTable } from './manifest.ts';
import { readArchive } from './read-archive.ts';

export interface Source {
  path: string;
  manifest: Manifest;
  /** Left in the database, where it tells this restore from any other. */
  mark: string;
}

async function insertLines(tx: Db, into: Table, saved: SavedTable, lines: string[]): Promise<void> {
  const cells = saved.columns.map((name, i) => {
    const column = into.columns.find((each) => each.name === name);
    if (!column)
      throw new Refusal(
        `The backup has a column ${saved.name}.${name}, which its migrations do not make.`,
      );
    return sql.raw(`(cells->>${i})::${column.type}`);
  });
  const names = saved.columns.map((name) => sql.identifier(name));
  await tx.execute(sql`
    insert into ${inSchema(into.name)} (${sql.join(names, sql`, `)}) overriding system value
    select ${sql.join(cells, sql`, `)}
    from jsonb_array_elements(${`[${lines.join(',')}]`}::text::jsonb) as given(cells)`);
}

/** Rows come table by table, so what they refer to is checked when all are in. */
async function withoutForeignKeys(tx: Db, work: () => Promise<void>): Promise<void> {
  const keys = await foreignKeysOf(tx);
  for (const { table, name } of keys) {
    await tx.execute(sql`alter table ${inSchema(table)} drop constraint ${sql.identifier(name)}`);
  }
  await work();
  for (const { table, name, definition } of keys) {
    await tx.execute(sql`
      alter table ${inSchema(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`);
  }
}

/** Whether the restore with this mark has committed. It waits for one that is still ending. */
export async function isLoadedBy(tx: Db, mark: string): Promise<boolean> {
  await lockSchema(tx);
  const marked = sql`select 1 where obj_description(to_regclass('public.bags'), 'pg_class') = ${mark}::text`;
  return (await rowsOf(tx, marked)).length > 0;
}

export async function checkNoTables(tx: Db): Promise<void> {
  if ((await appliedHashes(tx)).length > 0 || (await tablesOf(tx)).length > 0) {
    throw new Refusal(
      'The database at the URL given already has tables. Restore into a new, empty database.',
      'conflict',
    );
  }
}

/**
 * The transaction must hold the schema's lock, and the database be empty. Returns the tables left
 * out: those of other programs that shared the database.
 */
export async function load(
  tx: Db,
  keepFile: (bytes: Chunks) => Promise<void>,
  { path, manifest, mark }: Source,
): Promise<string[]> {
  await migrate(tx, knownMigrations().slice(0, manifest.migrations.length));
  const tables = new Map((await tablesOf(tx)).map((table) => [table.name, table]));

  await withoutForeignKeys(tx, async () => {
    // Any rows that the migrations put in are in the backup too.
    for (const name of tables.keys()) await tx.execute(sql`delete from ${inSchema(name)}`);
    for await (const content of readArchive(path)) {
      if (content.kind === 'file') await keepFile(content.bytes);
      if (content.kind !== 'rows') continue;
      const into = tables.get(content.table.name);
      if (into) await insertLines(tx, into, content.table, content.lines);
    }
  });
  for (const [name, value] of Object.entries(manifest.counters)) {
    await tx.execute(sql`
      select setval(to_regclass('public.' || quote_ident(${name}::text)), ${value}::text::bigint)`);
  }
  for (const name of tables.keys()) await tx.execute(sql`analyze ${inSchema(name)}`);
  await migrate(tx);
  await prolongDeletedBags(tx, Date.now() - Date.parse(manifest.createdAt) || 0);
  await tx.execute(sql`comment on table ${inSchema('bags')} is ${sql`${mark}`.inlineParams()}`);
  return manifest.tables.map((table) => table.name).filter((name) => !tables.has(name));
}
