import { NewBag } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { attempts, bags, files, owners, reports, tasks } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { violations } from '../../testing/violations.ts';
import { APP, numbered } from '../../testing/world.ts';
import { collectFiles, GRACE_MS } from '../files/collect.ts';
import { exportResults } from '../results/export/export.ts';
import { clearHiddenBags, TASKS_PER_COMMIT } from './delete.ts';
import { KEPT_MS } from './deleted.ts';
import { finishExtensions, stageRows } from './extend.ts';
import { submitBag } from './submit.ts';

onBothDatabases((world) => {
  const extend = (bag, inputs, more = {}) =>
    world.call(`/bags/${bag}/extend`, { json: { inputs, ...more } });
  const clone = (bag, json = {}) => world.call(`/bags/${bag}/clone`, { json });
  const remove = (bag) => world.call(`/bags/${bag}`, { method: 'DELETE' });
  const count = (table) => world.backend.db.$count(table);
  const drain = async (host) => {
    for (await host.sync(); host.held.length > 0; ) await host.finish();
  };

  test('a finished bag runs again for its new rows, and keeps its results', async () => {
    const bag = await world.submit(numbered(2));
    const host = await world.host();
    await drain(host);
    expect(await extend(bag, { grid: ['n=10,20', 'cost=3'] })).toMatchObject({
      state: 'running',
      finishedAt: null,
      progress: 2 / 8,
      tasks: { total: 4, done: 2, waiting: 2 },
    });
    await drain(host);
    expect((await world.results(bag)).map((row) => row.output)).toEqual([0, 2, 20, 40]);
    expect((await world.story(bag, 0)).attempts).toHaveLength(1);
    expect(await world.call('/bags')).toMatchObject([{ state: 'done' }]);
  });

  test('an extension with a bad row, or past the limit, adds nothing', async () => {
    const bag = await world.submit(numbered(2));
    const rows = [...numbered(5_001), { cost: 1e40 }];
    await expect(extend(bag, { rows })).rejects.toThrow(/^400 Task 5001.*cost/);
    const linked = [{ id: 'a' }, { id: 'b', after: 'a' }];
    await expect(extend(bag, { rows: linked })).rejects.toThrow(/^400 .*make a workflow/);
    world.backend.limits.tasksPerBag = 3;
    await expect(extend(bag, { rows: numbered(2) })).rejects.toThrow(/^413 .*tasksPerBag/);
    expect([await count(bags), await count(tasks)]).toEqual([1, 2]);
  });

  test('a workflow, with a reduce or without, and a cancelled bag each say why they cannot be extended', async () => {
    const more = { rows: numbered(1) };
    const workflow = await world.submit([{ id: 'a' }, { id: 'b', after: 'a' }]);
    await expect(extend(workflow, more)).rejects.toThrow(/^409 .*is a workflow.*Clone/);
    const reduce = { app: await world.upload('sum.js', 'export default () => 0') };
    const reduced = await world.submit([{ id: 'a' }, { id: 'b', after: 'a' }], { reduce });
    await expect(extend(reduced, more)).rejects.toThrow(/^409 .*is a workflow.*Clone/);
    const cancelled = await world.submit(numbered(2));
    await world.act(cancelled, 'cancel');
    await expect(extend(cancelled, more)).rejects.toThrow(/^409 .*Retry it/);
  });

  test('rows that a dead server had accepted arrive, in order, and a paused bag stays paused', async () => {
    const bag = await world.submit(numbered(1));
    await world.act(bag, 'pause');
    for (const grid of [['n=1..5001'], ['n=5002,5003']])
      await stageRows(world.backend, bag, { inputs: { grid }, columnFiles: [] });
    world.now += 24 * 3_600_000;
    await clearHiddenBags(world.backend);
    await finishExtensions(world.backend);
    const stored = await world.backend.db.select().from(tasks).orderBy(tasks.index);
    expect(stored.map((task) => JSON.parse(task.input))).toEqual(numbered(5_004));
    expect(await world.call('/bags')).toMatchObject([{ state: 'paused', tasks: { total: 5_004 } }]);
    expect(await count(bags)).toBe(1);
  });

  test('new rows and cloned rows bring their own files, which outlive the original', async () => {
    const [a, b] = [await world.upload('a.txt', 'A'), await world.upload('b.txt', 'B')];
    const bag = await world.submit([{ f: 'a.txt' }], { fileColumns: ['f'], columnFiles: [a] });
    const rows = [{ f: 'b.txt' }];
    await expect(extend(bag, { rows })).rejects.toThrow(/"b.txt" is not among the files/);
    await extend(bag, { rows }, { columnFiles: [b] });
    await expect(clone(bag, { columnFiles: [b] })).rejects.toThrow(/^400 .*Give the inputs too/);
    const copy = await clone(bag);
    await remove(bag);
    const { leases } = await (await world.host({ cores: 2 })).sync();
    expect(leases.map((lease) => lease.files)).toEqual([[a], [b]]);
    expect(await (await world.request(`/bags/${copy.id}/files/${b.hash}`)).text()).toBe('B');
  });

  test('a clone has the rows, app and settings of its original, but for what it is told', async () => {
    const settings = { name: 'Sweep', policy: 'wq', seed: 7, tickets: 3, budget: 2 };
    const bag = await world.submit(numbered(3), settings);
    const host = await world.host({ cores: 3 });
    const [brief] = (await host.sync()).bags;
    await host.finish();

    expect(await clone(bag, { seed: 8 })).toMatchObject({
      name: 'Sweep (copy)',
      policy: 'wq',
      tickets: 3,
      spending: { budget: 2 },
      tasks: { total: 3, done: 0 },
    });
    expect((await host.sync()).bags).toMatchObject([{ app: brief.app, seed: 8 }]);
    expect(host.held.map((lease) => JSON.parse(lease.input))).toEqual(numbered(3));
    await host.finish();

    await clone(bag, { app: await world.upload('mended.js', 'export default () => 1') });
    const [mended] = (await host.sync()).bags;
    expect(mended.seed).toBe(7);
    expect(mended.app).not.toEqual(brief.app);
  });

  test('a clone is given as long as its original, however long that took to build', async () => {
    const { files: store } = world.backend;
    const putText = store.putText.bind(store);
    store.putText = (text) => {
      world.now += 20_000;
      return putText(text);
    };
    const bag = await world.submit(numbered(1), { deadline: 10 });
    expect(Date.parse((await clone(bag)).deadline)).toBe(world.now + 10_000);
  });

  test.for([
    ['has cleared it', undefined],
    ['is still clearing it', AbortSignal.abort()],
  ])('a bag whose loader wakes when upkeep %s is refused, and leaves nothing', async ([, cut]) => {
    async function* stored() {
      yield numbered(5_000).map((row) => ({ json: JSON.stringify(row), cost: 1 }));
      world.now += 3_600_000;
      await clearHiddenBags(world.backend, cut);
      yield [{ json: '{"n":5000}', cost: 1 }];
    }
    const request = NewBag.parse({ app: await world.upload('app.js', APP), inputs: { rows: [] } });
    await expect(submitBag(world.backend, request, { inputs: { stored } })).rejects.toThrow(
      /again/,
    );
    expect([await count(bags), await count(tasks)]).toEqual([0, 0]);
  });

  test('an export fails, and does not just end, when its bag is cleared under it', async () => {
    const bag = await world.submit(numbered(2));
    await drain(await world.host());
    const { bytes } = await exportResults(world.backend, bag, { format: 'csv', from: 0 });
    expect(String((await bytes.next()).value)).toContain('index,n,output\n');
    await remove(bag);
    await world.act(bag, 'purge');
    await expect(bytes.next()).rejects.toThrow('The results changed during the export');
  });

  test('a clone keeps its graph and its reduce, also over other rows', async () => {
    const reduce = { app: await world.upload('sum.js', 'export default () => 0') };
    const bag = await world.submit([{ id: 'a' }, { id: 'b', after: 'a' }], { reduce });
    expect((await clone(bag)).workflow).toEqual({ blocked: 2, reduceIndex: 2 });
    const longer = await clone(bag, { inputs: { grid: ['n=1..5'] } });
    expect(longer.workflow).toEqual({ blocked: 1, reduceIndex: 5 });
  });

  test('deleting takes the tasks from hosts, leaves them their credit and frees the files', async () => {
    const bag = await world.submit(numbered(6), { files: [await world.upload('map', 'bytes')] });
    const host = await world.host({ cores: 2 });
    await host.sync();
    await host.finish();
    const [late, saved] = host.held;
    await host.save(saved, 1);
    await remove(bag);

    const reply = await host.sync([result(late)]);
    expect(reply.acknowledged).toEqual([late.attemptId]);
    expect(host.held).toEqual([]);
    expect((await host.status()).owner.credit).toBe(2);
    await expect(world.status(bag)).rejects.toThrow(/^404/);
    await expect(remove(bag)).rejects.toThrow(/^404/);
    world.now += KEPT_MS;
    await clearHiddenBags(world.backend);
    for (let day = 0; day < 2; day++) {
      world.now += GRACE_MS + 1;
      await collectFiles(world.backend);
    }
    for (const table of [bags, tasks, attempts, reports, files]) expect(await count(table)).toBe(0);
  });

  test('a large bag vanishes at once, and is cleared away with no result left to recall', async () => {
    const kept = await world.submit(numbered(1));
    const host = await world.host({ cores: 16 });
    await drain(host);
    await world.backend.db.update(owners).set({ passes: 1000 });
    const bag = await world.submit(numbered(TASKS_PER_COMMIT + 1), { verify: 'adaptive' });
    await host.sync();
    await host.finish();
    await stageRows(world.backend, bag, { inputs: { grid: ['n=1..3'] }, columnFiles: [] });
    const [before] = await world.backend.db.select().from(owners);
    expect(before.unchecked).toBeGreaterThan(0);

    await remove(bag);
    expect(await world.call('/bags')).toMatchObject([{ id: kept }]);
    await expect(world.act(bag, 'retry')).rejects.toThrow(/^404/);
    expect(await world.backend.db.$count(tasks, eq(tasks.bagId, bag))).toBe(TASKS_PER_COMMIT + 1);
    expect(await violations(world.backend)).toEqual([]);

    world.now += KEPT_MS;
    await clearHiddenBags(world.backend);
    expect([await count(bags), await count(tasks)]).toEqual([1, 1]);
    const [after] = await world.backend.db.select().from(owners);
    expect(after).toMatchObject({ credit: before.credit, unchecked: 0 });
  });
});
