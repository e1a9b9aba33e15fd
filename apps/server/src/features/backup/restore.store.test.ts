import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../main/server.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openDatabase } from '../../store/schema/open.ts';
import { needsPostgres, newPlace, onOneDatabase } from '../../testing/databases.ts';
import { numbered, World } from '../../testing/world.ts';
import { restore } from './restore.ts';

/** From the change that `diesAt` picks, no change reaches the disk. That is what a kill leaves. */
const disk = vi.hoisted(() => ({ dead: false, diesAt: (_name, _path) => false }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  const mortal =
    (name) =>
    async (path, ...rest) => {
      disk.dead ||= disk.diesAt(name, path);
      if (disk.dead) throw new Error('killed');
      return real[name](path, ...rest);
    };
  const names = ['mkdir', 'rename', 'rm', 'writeFile'];
  return { ...real, ...Object.fromEntries(names.map((name) => [name, mortal(name)])) };
});

async function isKilled(archive, place, diesAt) {
  disk.diesAt = diesAt;
  await restore(archive, place).catch((error) => {
    if (!disk.dead) throw error;
  });
  const { dead } = disk;
  Object.assign(disk, { dead: false, diesAt: () => false });
  return dead;
}

async function expectWhole({ dataDir, databaseUrl }) {
  expect(readdirSync(dataDir).filter((name) => name.includes('restor'))).toEqual([]);
  const { db, close } = await openDatabase(dataDir, databaseUrl);
  const moved = new World();
  moved.reset(db, dataDir);
  try {
    expect((await moved.status(1)).tasks.total).toBe(3);
    const hashes = readdirSync(join(dataDir, 'files'));
    expect(await moved.backend.files.missing(hashes)).toEqual([]);
    return hashes;
  } finally {
    await close();
  }
}

onOneDatabase((world) => {
  async function backUp() {
    const folder = mkdtempSync(join(tmpdir(), 'tabgrid-restore-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await world.submit(numbered(3));
    const archive = join(folder, 'backup.tar');
    writeFileSync(archive, Buffer.from(await (await world.request('/backup')).arrayBuffer()));
    return { folder, archive, hashes: readdirSync(world.backend.files.drafts.folder) };
  }

  test(
    'a restore into Postgres that dies at any change to the disk can be run again',
    needsPostgres(),
    async () => {
      const { archive, hashes } = await backUp();
      for (let fatal = 1; ; fatal++) {
        const place = await newPlace('Postgres');
        onTestFinished(place.remove);
        let changes = 0;
        if (!(await isKilled(archive, place, () => ++changes === fatal))) {
          expect(fatal).toBeGreaterThan(10);
          break;
        }
        await restore(archive, place);
        expect(await expectWhole(place)).toEqual(hashes);
      }
    },
    300_000,
  );

  test('a restore into PGlite that dies at its last step can be run again, and is not served before', async () => {
    const { folder, archive, hashes } = await backUp();
    const place = { dataDir: join(folder, 'data') };
    const atLast = (name, path) => name === 'rm' && path.endsWith('unfinished-restore');
    expect(await isKilled(archive, place, atLast)).toBe(true);
    const options = { ...place, port: 0, host: '127.0.0.1', token: 'any', log: createLog() };
    await expect(startServer(options)).rejects.toThrow(/restore .* has not finished/);
    await restore(archive, place);
    expect(await expectWhole(place)).toEqual(hashes);
    await expect(restore(archive, place)).rejects.toThrow(/is not empty/);
  }, 300_000);
});
