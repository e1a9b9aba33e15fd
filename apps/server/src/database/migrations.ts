// Drizzle's migrator cannot stop at a given migration or join a transaction, and a restore needs
// both. This one keeps the same record in the database.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { migrationsDir } from '../paths.ts';
import { type Db, rowsOf } from './database.ts';

export interface Migration extends MigrationMeta {
  name: string;
}

const MIGRATION_LOCK = 0x7461_6200;
const RECORD = 'drizzle.__drizzle_migrations';

/** This release's migrations, oldest first. */
export function knownMigrations(): Migration[] {
  const { entries } = JSON.parse(readFileSync(join(migrationsDir, 'meta/_journal.json'), 'utf8'));
  return readMigrationFiles({ migrationsFolder: migrationsDir }).map((migration, i) => ({
    ...migration,
    name: entries[i].tag,
  }));
}

/** How many migrations the database has had. */
export async function migrationCount(db: Db): Promise<number> {
  const [found] = await rowsOf(db, sql`select 1 where to_regclass(${RECORD}::text) is not null`);
  return found ? db.$count(sql.raw(RECORD)) : 0;
}

/** Servers that start together take turns. The lock ends with the transaction. */
export async function lockSchema(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

/** Applies those of `migrations` that the database has not had. */
export async function migrate(tx: Db, migrations = knownMigrations()): Promise<void> {
  await lockSchema(tx);
  const record = sql.raw(RECORD);
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(sql`
    create table if not exists ${record}
      (id serial primary key, hash text not null, created_at bigint)`);
  const applied = await migrationCount(tx);
  if (applied > migrations.length) {
    throw new Error('a newer release of Tabgrid has changed them, so run that release');
  }
  for (const { sql: steps, hash, folderMillis } of migrations.slice(applied)) {
    for (const step of steps) await tx.execute(sql.raw(step));
    await tx.execute(
      sql`insert into ${record} (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}
