import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { sql } from 'drizzle-orm';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../store/schema/open.ts';
import { newPlace } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { violations } from '../../testing/violations.ts';
import { numbered, World } from '../../testing/world.ts';
import { Drafts } from '../files/drafts.ts';
import { reasonOf } from './database.ts';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-faults-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a PGlite thread that dies fails its transaction whole, and another takes over', async () => {
  const place = await newPlace('PGlite');
  onTestFinished(place.remove);
  const started = new Promise<Worker>((resolve) => process.once('worker', resolve));
  const { db, close } = await openDatabase(place.dataDir, undefined);
  onTestFinished(close);
  await db.execute(sql`create table kept as select 1 as n`);

  const doomed = db.transaction(async (tx) => {
    await tx.execute(sql`insert into kept values (2)`);
    await (await started).terminate();
    await tx.execute(sql`insert into kept values (3)`);
  });
  await expect(doomed).rejects.toMatchObject({
    cause: { message: expect.stringContaining('database stopped') },
  });
  expect(await db.execute(sql`select n from kept`)).toEqual({ rows: [{ n: 1 }] });
});

test('a full disk answers 503 and loses nothing, and work goes on once there is room', async (t) => {
  const disk = newFolder();
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=96m', 'tmpfs', disk]);
  t.skip(status !== 0, 'mounting a small disk is not allowed here');
  onTestFinished(() => void spawnSync('umount', ['--lazy', disk]));
  cpSync(inject('pgliteTemplate'), disk, { recursive: true });
  const { db, close } = await openDatabase(disk, undefined);
  onTestFinished(close);
  const world = new World();
  world.reset(db, disk);
  world.backend.log.level = 'silent';
  const bagId = await world.submit(numbered(200), { policy: 'wq' });
  const host = await world.host();
  await host.sync();

  const filler = join(disk, 'filler');
  expect(() => writeFileSync(filler, Buffer.alloc(96 * 2 ** 20))).toThrow(/ENOSPC/);
  await expect(world.upload('data', 'x'.repeat(100_000))).rejects.toThrow(/^503/);
  expect(readdirSync(world.backend.files.drafts.folder).join()).not.toContain('.part');
  const work = async () => {
    while (host.held.length > 0) await host.finish((lease) => result(lease));
  };
  await expect(work()).rejects.toThrow(/^503/);
  // A commit must begin a new file of the log, and Postgres panics when that fails.
  const write = sql`select pg_logical_emit_message(true, '', repeat('x', 300000))`;
  const outgrowLog = async () => {
    for (let n = 0; n < 200; n++) await db.transaction((tx) => tx.execute(write));
  };
  expect(await outgrowLog().catch(reasonOf)).toMatch(/pg_wal.*No space left on device/);

  rmSync(filler);
  await vi.waitFor(work, { timeout: 60_000, interval: 200 });
  await world.upload('data', 'x'.repeat(100_000));
  expect((await world.results(bagId)).map((row) => row.output)).toEqual(
    numbered(200).map(({ n }) => 2 * n),
  );
  expect(await violations(world.backend)).toEqual([]);
}, 120_000);

test("a killed server's half-written upload is removed, and one under way is not", async () => {
  const drafts = new Drafts(newFolder());
  const [dead, live] = [await drafts.write([]), await drafts.write([])];
  const kept = join(drafts.folder, 'kept');
  writeFileSync(kept, 'whole');
  for (const path of [dead.path, kept]) utimesSync(path, 0, 0);
  await drafts.discard();
  const left = readdirSync(drafts.folder).map((name) => join(drafts.folder, name));
  expect(left.sort()).toEqual([live.path, kept]);
});
