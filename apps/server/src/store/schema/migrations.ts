// Drizzle's migrator cannot stop at a given migration or join a transaction, and a restore needs
// both. This one keeps the same record in the database.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { migrationsDir } from '../../platform/paths.ts';

export interface Migration extends MigrationMeta {
  name: string;
}

const MIGRATION_LOCK = 0x7461_6200;
const RECORD = 'drizzle.__drizzle_migrations';
const BREAKPOINT = '--> statement-breakpoint';

function hashOf(steps: string[], lineEnd: '\n' | '\r\n'): string {
  const text = steps.join(BREAKPOINT).replaceAll('\n', lineEnd);
  return createHash('sha256').update(text).digest('hex');
}

/** This release's migrations, oldest first. Git may check them out with CRLF, which is read as LF. */
export function knownMigrations(folder = migrationsDir): Migration[] {
  const { entries } = JSON.parse(readFileSync(join(folder, 'meta/_journal.json'), 'utf8'));
  return readMigrationFiles({ migrationsFolder: folder }).map((migration, i) => {
    const steps = migration.sql.map((step) => step.replaceAll('\r\n', '\n'));
    return { ...migration, sql: steps, hash: hashOf(steps, '\n'), name: entries[i].tag };
  });
}

/** The hashes of the migrations that the database has had, oldest first. */
export async function appliedHashes(db: Db): Promise<string[]> {
  const [found] = await rowsOf(db, sql`select 1 where to_regclass(${RECORD}::text) is not null`);
  if (!found) return [];
  const query = sql`select hash from ${sql.raw(RECORD)} order by id`;
  return (await rowsOf<{ hash: string }>(db, query)).map(({ hash }) => hash);
}

/** The first of `migrations` in whose place the database has had different SQL. */
export function firstChanged(migrations: Migration[], applied: string[]): Migration | undefined {
  // The first release hashed a file as it lay on disk, so its CRLF checkouts recorded a CRLF hash.
  return migrations
    .slice(0, applied.length)
    .find(({ hash, sql: steps }, i) => applied[i] !== hash && applied[i] !== hashOf(steps, '\r\n'));
}

/** Servers that start together take turns. The lock ends with the transaction. */
export async function lockSchema(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

/** SQL_ASCII stores whatever bytes it is sent, so it too holds any text. */
async function checkEncoding(db: Db): Promise<void> {
  const query = sql`select current_setting('server_encoding') as encoding`;
  const [{ encoding }] = (await rowsOf(db, query)) as [{ encoding: string }];
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Error(
    `the database's encoding is ${encoding}, which cannot hold every character, so use one made with \`createdb --encoding UTF8 --template template0\`; \`tabgrid backup\` and \`tabgrid restore\` move any data across`,
  );
}

/** Applies those of `migrations` that the database has not had, if the others are unchanged. */
export async function migrate(tx: Db, migrations = knownMigrations()): Promise<void> {
  await checkEncoding(tx);
  await lockSchema(tx);
  const record = sql.raw(RECORD);
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(sql`
    create table if not exists ${record}
      (id serial primary key, hash text not null, created_at bigint)`);
  const applied = await appliedHashes(tx);
  const changed = firstChanged(migrations, applied);
  if (changed) {
    throw new Error(
      `this build's migration ${changed.name} differs from the one that the database has had, so undo the edit to ${changed.name}.sql or run the build that last used the database`,
    );
  }
  if (applied.length > migrations.length) {
    throw new Error('a newer release of Tabgrid has changed them, so run that release');
  }
  for (const { sql: steps, hash, folderMillis } of migrations.slice(applied.length)) {
    for (const step of steps) await tx.execute(sql.raw(step));
    await tx.execute(
      sql`insert into ${record} (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}
