import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../store/schema/open.ts';
import { bags, tasks } from '../../store/schema/schema.ts';
import { onBothDatabases, onOneDatabase } from '../../testing/databases.ts';
import { newDatabase } from '../../testing/postgres-cluster.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered, World } from '../../testing/world.ts';
import { enrol } from '../accounts/testing/people.ts';
import { restore } from '../backup/restore.ts';
import { collectFiles, GRACE_MS } from '../files/collect.ts';
import { volunteersIn } from '../volunteers/testing/volunteers.ts';
import { clearHiddenBags } from './delete.ts';
import { finishExtensions, stageRows } from './extend.ts';

const DAY_MS = 24 * 3_600_000;

onBothDatabases((world) => {
  const { ban, lieUnchecked } = volunteersIn(world);
  const remove = (bag) => world.call(`/bags/${bag}`, { method: 'DELETE' });
  const drain = async (host) => {
    for (await host.sync(); host.held.length > 0; ) await host.finish();
  };
  async function upkeep() {
    await finishExtensions(world.backend);
    await clearHiddenBags(world.backend);
    await collectFiles(world.backend);
  }

  test('a bag comes back on its last day with its results, files, checkpoint and promised rows', async () => {
    const map = await world.upload('map', 'bytes');
    const bag = await world.submit(numbered(3), { name: 'Months', files: [map] });
    const host = await world.host();
    await host.sync();
    await host.sync([result(host.held[0])]);
    const [saved] = host.held;
    await host.save(saved, 7);
    await stageRows(world.backend, bag, { inputs: { grid: ['n=3'] }, columnFiles: [] });

    const keptUntil = new Date(world.now + 7 * DAY_MS).toISOString();
    expect(await remove(bag)).toEqual({ deleted: bag, keptUntil });
    expect(await world.call('/bags')).toEqual([]);
    expect(await world.call('/project')).toMatchObject({ bags: [], tasksDone: 1 });
    await expect(world.status(bag)).rejects.toThrow(/^404 .*can be brought back/);
    await expect(world.call(`/bags/${bag}/files/${map.hash}`)).rejects.toThrow(/^404/);
    for (const ms of [GRACE_MS + 1, GRACE_MS + 1, 5 * DAY_MS - 3]) {
      await world.pass(ms);
      await upkeep();
    }
    expect(await world.call('/deleted-bags')).toMatchObject([
      { id: bag, name: 'Months', project: 'main', tasks: { done: 1 }, keptUntil },
    ]);

    for (let twice = 0; twice < 2; twice++)
      expect(await world.act(bag, 'undelete')).toMatchObject({ state: 'running' });
    expect(await world.call('/deleted-bags')).toEqual([]);
    await world.pass(DAY_MS);
    await upkeep();
    const next = await world.host({ cores: 3 });
    await next.sync();
    expect(await next.restore(next.held.find(({ index }) => index === saved.index))).toBe('step 7');
    const file = await world.request(`/host/files/${map.hash}`, { token: next.token });
    expect(await file.text()).toBe('bytes');
    await drain(next);
    expect((await world.results(bag)).map((row) => row.output)).toEqual([0, 2, 4, 6]);
  });

  test("the work done for a bag stays in its project's totals, also once it is cleared away", async () => {
    const host = await world.host();
    for (const cleared of [1, 2]) {
      const bag = await world.submit(numbered(1));
      await host.sync();
      await world.pass(1000);
      await host.finish();
      await remove(bag);
      await world.pass(7 * DAY_MS);
      for (let twice = 0; twice < 2; twice++) {
        const totals = { tasksDone: cleared, computeMs: 1000 * cleared };
        expect(await world.call('/project')).toMatchObject(totals);
        expect(await world.call('/projects')).toMatchObject([{ computeSeconds: cleared }]);
        await upkeep();
      }
    }
  });

  test('meanwhile no host is leased a task of it, or reads anything of it', async () => {
    const map = await world.upload('map', 'bytes');
    const rows = [
      { id: 'a', n: 1 },
      { id: 'b', n: 2, after: 'a' },
    ];
    const bag = await world.submit(rows, { files: [map] });
    const host = await world.host();
    await host.sync();
    await host.finish();
    const [child] = host.held;
    await host.save(child, 1);
    const paths = [
      `/host/files/${map.hash}`,
      `/host/attempts/${child.attemptId}/parents`,
      `/host/attempts/${child.attemptId}/checkpoint`,
    ];
    const read = async (path) => {
      const reply = await world.request(path, { token: host.token });
      await reply.text();
      return reply.status;
    };
    expect(await Promise.all(paths.map(read))).toEqual([200, 200, 200]);

    await remove(bag);
    expect((await host.sync()).revoked).toEqual([child.attemptId]);
    expect((await host.sync()).leases).toEqual([]);
    expect((await (await world.host()).sync()).leases).toEqual([]);
    expect(await Promise.all(paths.map(read))).toEqual([404, 404, 404]);
  });

  test('a paused, a cancelled and a finished bag each come back as they were', async () => {
    const finished = await world.submit(numbered(1));
    await drain(await world.host());
    const [paused, cancelled] = [await world.submit(numbered(1)), await world.submit(numbered(1))];
    await world.act(paused, 'pause');
    await world.act(cancelled, 'cancel');
    const before = await world.call('/bags');
    for (const bag of [finished, paused, cancelled]) await remove(bag);
    for (const bag of [finished, paused, cancelled]) await world.act(bag, 'undelete');
    expect(await world.call('/bags')).toEqual(before);
  });

  test('the results of a liar who is banned meanwhile do not come back', async () => {
    const liar = await world.host();
    const bag = await lieUnchecked(liar);
    await remove(bag);
    await ban(liar);
    expect((await (await world.host()).sync()).leases).toEqual([]);
    expect(await world.act(bag, 'undelete')).toMatchObject({ recalled: 3, tasks: { done: 0 } });
  });

  test('after a week it cannot be brought back, and upkeep clears it', async () => {
    const bag = await world.submit(numbered(2));
    await remove(bag);
    world.now += 7 * DAY_MS;
    expect(await world.call('/deleted-bags')).toEqual([]);
    await expect(world.act(bag, 'undelete')).rejects.toThrow(/^404/);
    await upkeep();
    expect([await world.backend.db.$count(bags), await world.backend.db.$count(tasks)]).toEqual([
      0, 0,
    ]);
  });

  test('only its project sees it, and only an owner clears it early, once it is deleted', async () => {
    await world.call('/projects', { json: { slug: 'other' } });
    const outsider = await enrol(world, 'eve', 'other', 'owner');
    const member = await enrol(world, 'max', 'main', 'member');
    const bag = await world.submit(numbered(2));
    const post = (action, { token }) =>
      world.call(`/bags/${bag}/${action}`, { method: 'POST', token });
    await expect(world.act(bag, 'purge')).rejects.toThrow(/^409 .*Delete it first/);
    await remove(bag);
    expect(await world.call('/deleted-bags', { token: outsider.token })).toEqual([]);
    await expect(post('undelete', outsider)).rejects.toThrow(/^404 There is no bag \d+\.$/);
    await expect(post('purge', member)).rejects.toThrow(/^403/);
    await post('undelete', member);

    await remove(bag);
    await world.act(bag, 'purge');
    await expect(post('undelete', member)).rejects.toThrow(/^404/);
    expect(await world.backend.db.$count(tasks)).toBe(0);
  });
});

onOneDatabase((world) => {
  test('a backup holds a deleted bag, whose week stands still until the backup is restored', async () => {
    world.now = Date.now();
    const map = await world.upload('map', 'bytes');
    const bag = await world.submit(numbered(1), { files: [map] });
    await world.call(`/bags/${bag}`, { method: 'DELETE' });
    const folder = mkdtempSync(join(tmpdir(), 'tabgrid-deleted-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const archive = join(folder, 'backup.tar');
    writeFileSync(archive, Buffer.from(await (await world.request('/backup')).arrayBuffer()));

    const later = Date.now() + 30 * DAY_MS;
    const cluster = inject('postgresUrl');
    const databaseUrl = cluster ? await newDatabase(cluster) : undefined;
    const dataDir = join(folder, 'data');
    const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
    await restore(archive, { dataDir, databaseUrl }).finally(() => clock.mockRestore());
    const database = await openDatabase(dataDir, databaseUrl);
    onTestFinished(database.close);
    const moved = new World();
    moved.reset(database.db, dataDir);
    moved.now = later + 6 * DAY_MS;
    await clearHiddenBags(moved.backend);
    await moved.act(bag, 'undelete');
    expect(await (await moved.request(`/bags/${bag}/files/${map.hash}`)).text()).toBe('bytes');
  }, 180_000);
});
