import { expect, test } from 'vitest';
import { bags, tasks } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { addDemoBag } from './demo.ts';

onBothDatabases((world) => {
  test('a bad row far down the inputs leaves no bag and no task', async () => {
    const rows = [...numbered(12_000), { cost: 1e40 }];
    const costed = rows.map((row) => ({ cost: 1, ...row }));
    await expect(world.submit(costed)).rejects.toThrow(/^400 .*12,?000.*cost/i);
    expect([await world.backend.db.$count(bags), await world.backend.db.$count(tasks)]).toEqual([
      0, 0,
    ]);
  });

  test('a bag is refused with the setting that is wrong', async () => {
    const submit = (settings) => world.submit(numbered(3), settings);
    await expect(submit({ policy: 'best' })).rejects.toThrow(/no policy "best".*wqr-psm/);
    await expect(submit({ verify: 'maybe' })).rejects.toThrow(/^400 .*"maybe"/);
    await expect(submit({ polcy: 'wq' })).rejects.toThrow(/^400 .*polcy/);
    await expect(submit({ files: [{ name: 'map.bin', hash: '0'.repeat(64) }] })).rejects.toThrow(
      /map.bin has not been uploaded/,
    );
    world.backend.limits.tasksPerBag = 2;
    await expect(submit({})).rejects.toThrow(/^413 .*tasksPerBag/);
    world.backend.limits.appBytes = 10;
    await expect(submit({})).rejects.toThrow(/^413 .*appBytes/);
    world.backend.limits.fileBytes = 10;
    await expect(submit({})).rejects.toThrow(/^413 .*fileBytes/);
  });

  test('pause takes the tasks back, keeps a result on its way, and resume goes on', async () => {
    const bag = await world.submit(numbered(3));
    const host = await world.host({ cores: 2 });
    await host.sync();
    expect(await world.act(bag, 'pause')).toMatchObject({ state: 'paused', tasks: { running: 0 } });
    await host.sync([result(host.held[0])]);
    expect(host.held).toEqual([]);
    expect(await world.status(bag)).toMatchObject({ state: 'paused', tasks: { done: 1 } });

    await world.act(bag, 'resume');
    await host.sync();
    await host.finish();
    expect(await world.status(bag)).toMatchObject({ state: 'done', progress: 1, etaSeconds: 0 });
  });

  test('a cancelled bag keeps its results, takes no more, and runs again on retry', async () => {
    const bag = await world.submit(numbered(2));
    const host = await world.host();
    await host.sync();
    await host.finish();
    await world.act(bag, 'cancel');
    await host.finish();
    expect(await world.results(bag)).toHaveLength(1);
    await expect(world.act(bag, 'resume')).rejects.toThrow(/^409 .*Retry/);

    await world.act(bag, 'retry');
    await host.sync();
    await host.finish();
    expect(await world.results(bag)).toHaveLength(2);
  });

  test('retry gives a failed task three new attempts and leaves the done ones alone', async () => {
    const bag = await world.submit(numbered(2));
    const host = await world.host({ headers: await world.signIn() });
    const failSecond = (lease) => (lease.index === 1 ? error(lease) : result(lease));
    for (await host.sync(); host.held.length > 0; ) await host.finish(failSecond);
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { done: 1, failed: 1 } });

    expect(await world.act(bag, 'retry')).toMatchObject({
      state: 'running',
      tasks: { waiting: 1 },
    });
    for (await host.sync(); host.held.length > 0; ) await host.finish(failSecond);
    expect((await world.story(bag, 1)).attempts).toHaveLength(6);
    expect((await world.story(bag, 0)).attempts).toHaveLength(1);
  });

  test('the ETA is the work left over the cores present', async () => {
    const bag = await world.submit(numbered(22));
    const host = await world.host({ cores: 2 });
    await host.sync();
    world.now += 10_000;
    await host.finish((lease) => result(lease, 0, 10_000));
    expect((await world.status(bag)).etaSeconds).toBeCloseTo(100);
  });

  test('settled results stop at the first gap', async () => {
    const bag = await world.submit(numbered(4));
    const host = await world.host({ cores: 4 });
    await host.sync();
    await host.sync(host.held.filter((lease) => lease.index !== 2).map((lease) => result(lease)));
    const indexes = async (query) => (await world.results(bag, query)).map((row) => row.index);
    expect(await indexes('')).toEqual([0, 1, 3]);
    expect(await indexes('settled=true&from=1')).toEqual([1]);
  });

  test('large inputs and outputs pass in several replies and pages, and none is dropped', async () => {
    const text = 'x'.repeat(900_000);
    const bag = await world.submit(numbered(12).map(({ n }) => ({ n, text })));
    const host = await world.host({ cores: 12 });
    expect((await host.sync()).leases.length).toBeLessThan(12);
    while (host.held.length > 0) await host.sync([result(host.held[0], text)]);
    expect((await world.results(bag)).map((row) => row.output.length)).toEqual(
      Array(12).fill(900_000),
    );
  });

  test('a new bag gets work while an older one has plenty left', async () => {
    await world.submit(numbered(100));
    await (await world.host()).sync();
    const small = await world.submit(numbered(5));
    expect((await (await world.host()).sync()).leases).toMatchObject([{ bagId: small }]);
  });

  test('the demo bag is added once', async () => {
    await addDemoBag(world.backend, true);
    await addDemoBag(world.backend, true);
    expect(await world.call('/bags')).toMatchObject([{ tasks: { total: 40 } }]);
  });
});
