import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { openStorage } from '../../platform/files/storage.ts';
import { openDatabase } from '../../store/schema/open.ts';
import { needsPostgres, newPlace, onBothDatabases } from '../../testing/databases.ts';
import { fakeS3 } from '../../testing/fake-s3.ts';
import { resultWithFile, sha256 } from '../../testing/result-files.ts';
import { ScriptedHost } from '../../testing/scripted-host.ts';
import { violations } from '../../testing/violations.ts';
import { numbered, World } from '../../testing/world.ts';
import { enrol, signIn } from '../accounts/testing/people.ts';
import { collectCheckpoints, TRANSIENT_GRACE_MS } from '../files/collect.ts';
import { tablesOf } from './catalogue.ts';
import { checkArchive } from './read-archive.ts';
import { restore } from './restore.ts';

const later = vi.hoisted(() => [] as object[]);
vi.mock('../../store/schema/migrations.ts', async (original) => {
  const real = await original<typeof import('../../store/schema/migrations.ts')>();
  const knownMigrations = () => [...real.knownMigrations(), ...later] as never;
  const migrate = (tx: Db, list = knownMigrations()) => real.migrate(tx, list);
  return { ...real, knownMigrations, migrate };
});

function newPath(name: string) {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-backup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

function saved(bytes: Uint8Array | string) {
  const path = newPath('backup.tar');
  writeFileSync(path, bytes, 'latin1');
  return path;
}

async function backUp(world: World) {
  return Buffer.from(await (await world.request('/backup')).arrayBuffer());
}

async function everyRow(db: Db) {
  const rows: Record<string, unknown> = {};
  for (const { name } of await tablesOf(db)) {
    rows[name] = await rowsOf(db, sql.raw(`select md5(t::text) from ${name} t order by 1`));
  }
  return rows;
}

async function emptyPostgres() {
  const place = await newPlace('Postgres');
  onTestFinished(place.remove);
  return place;
}

onBothDatabases((world) => {
  test('a half-done workflow moves to the other engine, where a host that kept its token finishes it', async () => {
    const rows = [{ n: 0, text: `\0\ud800"\\\n${'é'.repeat(9000)}` }, ...numbered(6).slice(1)].map(
      (row) => ({ ...row, id: row.n, after: row.n > 2 ? [0, row.n - 1] : [] }),
    );
    const bagId = await world.submit(rows, { policy: 'wq', tolerance: 0.1 + 0.2 });
    const host = await world.host();
    await host.sync();
    await host.finish();
    await host.save(host.held[0], 3, '\0\xff');
    expect((await world.status(bagId)).state).toBe('running');

    const ada = await enrol(world, 'ada', 'main', 'viewer');

    const toPostgres =
      existsSync(join(world.backend.files.drafts.folder, '../database')) && inject('postgresUrl');
    const place = toPostgres
      ? await emptyPostgres()
      : { dataDir: newPath('data'), databaseUrl: undefined };
    await restore(saved(await backUp(world)), place);
    const database = await openDatabase(place.dataDir, place.databaseUrl);
    onTestFinished(database.close);
    const moved = new World();
    moved.reset(database.db, place.dataDir);
    expect(await everyRow(database.db)).toEqual(await everyRow(world.backend.db));
    expect(readdirSync(moved.backend.files.drafts.folder)).toEqual(
      readdirSync(world.backend.files.drafts.folder),
    );

    expect((await signIn(moved, ada.email)).status).toBe(200);
    for (const by of [{ token: ada.token }, ada.browser])
      expect(await moved.call('/bags', by)).toHaveLength(1);

    const same = new ScriptedHost(moved, { hostId: host.id, token: host.token });
    same.held = host.held;
    expect(await same.restore(same.held[0])).toBe('\0\xff');
    while (same.held.length > 0) await same.finish();
    expect(await moved.results(bagId)).toEqual(
      rows.map((input, index) => ({ index, input, output: 2 * index })),
    );
    expect(await moved.submit(rows)).toBe(bagId + 1);
    expect(await violations(moved.backend)).toEqual([]);
  }, 180_000);

  test(
    "tasks' files and result files move from a disk to a bucket, and are backed up from there",
    needsPostgres(),
    async () => {
      const columnFiles = [await world.upload('a', 'own')];
      const bagId = await world.submit([{ n: 1, f: 'a' }], { fileColumns: ['f'], columnFiles });
      const host = await world.host();
      await host.sync();
      await host.sync([await resultWithFile(world, host, host.held[0], 'returned')]);

      const { objects } = await fakeS3();
      const place = { ...(await emptyPostgres()), filesUrl: 's3://grid' };
      await restore(saved(await backUp(world)), place);
      const { db, close } = await openDatabase(place.dataDir, place.databaseUrl);
      onTestFinished(close);
      const moved = new World();
      moved.reset(db, place.dataDir, openStorage(place.dataDir, place.filesUrl));
      expect(await everyRow(db)).toEqual(await everyRow(world.backend.db));
      expect(readdirSync(moved.backend.files.drafts.folder)).toEqual([]);
      const archive = await backUp(moved);
      for (const text of ['own', 'returned']) {
        expect(String(objects.get(sha256(text)))).toBe(text);
        expect(await (await moved.request(`/bags/${bagId}/files/${sha256(text)}`)).text()).toBe(
          text,
        );
        expect(archive.includes(`files/${sha256(text)}`)).toBe(true);
      }
    },
  );

  test('a backup keeps a checkpoint that is replaced and removed before it is downloaded', async () => {
    await world.upload('large', 'x'.repeat(4_000_000));
    await world.submit(numbered(1));
    const host = await world.host();
    const [lease] = (await host.sync()).leases;
    await host.save(lease, 1);
    const unread = await world.request('/backup');
    await host.save(lease, 2);
    world.now += TRANSIENT_GRACE_MS + 1;
    await collectCheckpoints(world.backend);
    expect(await world.backend.files.storage.sizeOf(sha256('step 1'))).toBeUndefined();
    const archive = Buffer.from(await unread.arrayBuffer());
    expect(await checkArchive(saved(archive))).toMatchObject({ lost: [] });
    expect(archive.includes(`files/${sha256('step 1')}`)).toBe(true);
  });

  test('a backup names the files that are gone or cut short, and holds the rest', async () => {
    const [gone, cut] = [await world.upload('a', 'gone'), await world.upload('b', 'cut short')];
    await world.upload('c', 'sound');
    await world.backend.files.storage.remove(gone.hash);
    writeFileSync(join(world.backend.files.drafts.folder, cut.hash), 'cut');
    const { files, lost } = await checkArchive(saved(await backUp(world)));
    expect([files, lost.sort()]).toEqual([1, [gone.hash, cut.hash].sort()]);
  });

  test('a file that vanishes during a backup breaks only that download', async () => {
    await world.upload('large', 'x'.repeat(4_000_000));
    const { hash } = await world.upload('a', 'gone');
    const { storage } = world.backend.files;
    const read = storage.read.bind(storage);
    storage.read = (name) => read(name === hash ? 'nothing' : name);
    await expect(backUp(world)).rejects.toThrow();
    expect(await world.submit(numbered(1))).toBe(1);
  });

  test('only the scientist may back up, and a download left unread holds nothing up', async () => {
    const { token } = await world.host();
    expect((await world.request('/backup', { token })).status).toBe(401);
    await world.upload('large', 'x'.repeat(4_000_000));
    const unread = await world.request('/backup');
    expect(await world.submit(numbered(1))).toBe(1);
    await unread.body?.cancel();
  });

  test('a cut, damaged, foreign or newer archive is refused, and leaves nothing', async () => {
    await world.submit(numbered(3));
    await world.upload('data', 'the data');
    const whole = (await backUp(world)).toString('latin1');
    const dataDir = newPath('data');
    for (const [bytes, refusal] of [
      [whole.slice(0, whole.indexOf('the data') + 2), /cut short or damaged/],
      [whole.slice(0, whole.indexOf('tables/tasks/')), /0 of 3 rows of tasks/],
      [whole.replace('the data', 'the date'), /does not match its hash/],
      ['n,square\n'.repeat(500), /not a Tabgrid backup/],
      ['', /not a Tabgrid backup/],
      [whole.replace('"version":1', '"version":2'), /made by Tabgrid \d.*format 2/],
      [whole.replace('0000_start', '0000_later'), /made by Tabgrid \d.*0000_later/],
    ] as const) {
      await expect(restore(saved(bytes), { dataDir })).rejects.toThrow(refusal);
      expect(existsSync(dataDir)).toBe(false);
    }
  });

  test(
    'a later release migrates a backup on, and only into an empty place',
    needsPostgres(),
    async () => {
      await world.submit(numbered(3));
      const archive = saved(await backUp(world));
      later.push({
        name: 'later',
        hash: '',
        folderMillis: 0,
        sql: ['alter table tasks rename input to given'],
      });
      onTestFinished(() => void later.pop());
      const place = await emptyPostgres();
      await restore(archive, place);

      await expect(restore(archive, place)).rejects.toThrow(/is not empty/);
      const dataDir = newPath('data');
      await expect(restore(archive, { ...place, dataDir })).rejects.toThrow(/already has tables/);
      expect(existsSync(dataDir)).toBe(false);
      const { db, close } = await openDatabase(place.dataDir, place.databaseUrl);
      onTestFinished(close);
      expect(await db.$count(sql`tasks`, sql`given = '{"n":2}'`)).toBe(1);
    },
  );
});
