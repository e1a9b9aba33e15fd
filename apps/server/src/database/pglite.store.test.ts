import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newPlace } from '../testing/databases.ts';
import { openDurably } from './durable-pglite.ts';
import { openPglite } from './pglite.ts';

const syncs = vi.hoisted(() => ({ count: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fsyncSync = (fd: number) => {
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
