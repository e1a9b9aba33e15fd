import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { tablesOf } from '../../features/backup/catalogue.ts';
import { migrationsDir } from '../../platform/paths.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { appliedHashes, knownMigrations, migrate } from './migrations.ts';

const RECORD = sql.raw('drizzle.__drizzle_migrations');
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

function later(name: string, step: string) {
  return { name, sql: [step], hash: sha256(step), folderMillis: 0, bps: true };
}

onBothDatabases((world) => {
  const migrateTo = (...added: ReturnType<typeof later>[]) =>
    world.backend.db.transaction((tx) => migrate(tx, [...knownMigrations(), ...added]));
  const tableNames = async () => (await tablesOf(world.backend.db)).map(({ name }) => name);

  /** Makes it seem that the database had its first migration with this text. */
  async function recordFirstAs(text: string) {
    const record = (hash: string) =>
      world.backend.db.execute(sql`update ${RECORD} set hash = ${hash} where id = 1`);
    const [real] = await appliedHashes(world.backend.db);
    onTestFinished(async () => void (await record(real)));
    await record(sha256(text));
  }

  test('a later migration is applied once, and refused by name when it has been edited', async () => {
    const added = later('9998_notes', 'create table notes (id integer)');
    onTestFinished(async () => {
      await world.backend.db.execute(sql`drop table notes`);
      await world.backend.db.execute(sql`delete from ${RECORD} where hash = ${added.hash}`);
    });
    await migrateTo(added);
    await migrateTo(added);
    expect(await tableNames()).toContain('notes');

    const edited = later('9998_notes', 'create table notes (id bigint)');
    const next = later('9999_tags', 'create table tags (id integer)');
    await expect(migrateTo(edited)).rejects.toThrow('migration 9998_notes differs');
    await expect(migrateTo(edited, next)).rejects.toThrow('migration 9998_notes differs');
    expect(await tableNames()).not.toContain('tags');
    await expect(migrateTo()).rejects.toThrow('a newer release of Tabgrid');
  });

  test('a double that was stored as plain digits stays a double', async () => {
    const bag = await world.submit([0]);
    const before =
      '["\\"12345678901234567",9007199254740991,9007199254740992,-1000000000000000000,0.12345678901234567]';
    await world.backend.db.execute(sql`update tasks set input = ${before}`);
    const { sql: steps } = knownMigrations().find(({ name }) => name === '0006_long_doubles');
    for (const step of steps) await world.backend.db.execute(sql.raw(step));
    const after = before.replace('992,', '992.0,').replace('000,', '000.0,');
    expect(await (await world.request(`/bags/${bag}/tasks/0`)).text()).toContain(
      `"input":${after}`,
    );
  });

  test('a database that had another first migration is neither opened nor backed up', async () => {
    await recordFirstAs('create table other (id integer)');
    await expect(migrateTo()).rejects.toThrow('migration 0000_start differs');
    const backup = await world.request('/backup');
    expect(backup.status).toBe(400);
    expect(await backup.text()).toContain('migration 0000_start differs');
  });

  test('a database that a CRLF checkout of the first release made is opened and backed up', async () => {
    const text = readFileSync(join(migrationsDir, '0000_start.sql'), 'utf8');
    await recordFirstAs(text.replace(/\r?\n/g, '\r\n'));
    await expect(migrateTo()).resolves.toBeUndefined();
    expect(await (await world.request('/backup')).text()).toContain('"migrations":["0000_start"');
  });
});
