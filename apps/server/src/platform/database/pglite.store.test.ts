import { readdirSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newPlace } from '../../testing/databases.ts';
import { type Db, rowsOf } from './database.ts';
import { openDurably } from './durable-pglite.ts';
import { openPglite } from './pglite.ts';

const syncs = vi.hoisted(() => ({ count: 0, foldersRefused: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fsyncSync = (fd: number) => {
    // So it is on Windows.
    if (fs.fstatSync(fd).isDirectory()) {
      syncs.foldersRefused += 1;
      throw Object.assign(new Error('operation not permitted, fsync'), { code: 'EPERM' });
    }
    syncs.count += 1;
    fs.fsyncSync(fd);
  };
  return { ...fs, fsyncSync };
});

async function dataDir() {
  const place = await newPlace('PGlite');
  onTestFinished(place.remove);
  return place.dataDir;
}

test('a data folder serves one server at a time, and keeps what was written', async () => {
  const folder = await dataDir();
  const first = await openPglite(folder);
  await first.db.execute(sql`create table kept as select 7 as n`);
  await expect(openPglite(folder)).rejects.toThrow(/Another Tabgrid is using/);
  await first.close();

  const second = await openPglite(folder);
  expect(await second.db.execute(sql`select n from kept`)).toEqual({ rows: [{ n: 7 }] });
  await second.close();
});

test('every commit reaches the disk', async () => {
  const pglite = await openDurably(`${await dataDir()}/database`);
  await pglite.query('create table kept (n int)');
  syncs.count = 0;
  for (let n = 0; n < 5; n++) await pglite.query('insert into kept values ($1)', [n]);
  expect(syncs.count).toBeGreaterThanOrEqual(5);
  await pglite.close();
});

test('a checkpoint succeeds where folders cannot be flushed', async () => {
  const pglite = await openDurably(`${await dataDir()}/database`);
  await pglite.query('create table kept as select 7 as n');
  syncs.foldersRefused = 0;
  await pglite.query('checkpoint');
  expect(syncs.foldersRefused).toBeGreaterThan(0);
  expect((await pglite.query('select n from kept')).rows).toEqual([{ n: 7 }]);
  await pglite.close();
});

test('the log stays under 160 MiB while 480 MB pass through it, half in one transaction', async () => {
  const folder = await dataDir();
  const { db, close } = await openPglite(folder);
  onTestFinished(close);
  let mostSegments = 0;
  async function log240Mb(session: Db) {
    for (let n = 0; n < 30; n++) {
      await session.execute(sql`select pg_logical_emit_message(true, '', repeat('x', 8000000))`);
      const names = readdirSync(`${folder}/database/pg_wal`);
      mostSegments = Math.max(mostSegments, names.filter((name) => /^0/.test(name)).length);
    }
  }
  await log240Mb(db);
  const undone = db.transaction(async (tx) => {
    await tx.execute(sql`create table undone (n int)`);
    await log240Mb(tx);
    await tx.execute(sql`select 1 / 0`);
  });
  await expect(undone).rejects.toMatchObject({ cause: { message: 'division by zero' } });
  expect(await rowsOf(db, sql`select to_regclass('undone') as found`)).toEqual([{ found: null }]);
  expect(mostSegments * 16).toBeLessThan(160);
});

test('when Postgres exits within a query, the query fails and the next one is answered', async () => {
  const { db, close } = await openPglite(await dataDir());
  onTestFinished(close);
  await db.execute(sql`create table kept as select 7 as n`);
  // Nothing follows on its input, which Postgres takes for a lost client.
  await expect(db.execute(sql`copy kept from stdin`)).rejects.toMatchObject({
    cause: { message: expect.stringMatching(/database stopped: terminating connection/) },
  });
  expect(await rowsOf(db, sql`select n from kept`)).toEqual([{ n: 7 }]);
});
