import { actOnBag } from '@tabgrid/core';
import { releaseBag, run } from '@tabgrid/engine';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { error } from '../testing/scripted-host.ts';
import { violations } from '../testing/violations.ts';
import { numbered } from '../testing/world.ts';
import { finishJobs } from './jobs.ts';
import { jobs } from './schema/schema.ts';
import { transact } from './transact.ts';

const PAGE_TASKS = 10;

onBothDatabases((world) => {
  /** All that the process had in memory is gone. */
  function crash() {
    world.reset(world.backend.db, world.dataDir);
    world.backend.rules.pageTasks = PAGE_TASKS;
  }

  test('the failure of a long chain goes down it in pages, outlasts a crash, and is retried whole', async () => {
    crash();
    const chain = numbered(100).map(({ n }) => ({ n, id: `t${n}`, after: n ? `t${n - 1}` : '' }));
    const bag = await world.submit(chain);
    const host = await world.host({ headers: await world.signIn() });
    const failed = async () => (await world.status(bag)).tasks.failed;
    for (let round = 0; round < 10 && (await failed()) === 0; round++) {
      world.now += 60_000;
      await host.finish(error);
    }
    expect(await failed()).toBeGreaterThan(0);
    expect(await failed()).toBeLessThanOrEqual(2 * PAGE_TASKS);
    expect(await violations(world.backend)).toEqual([]);

    crash();
    await finishJobs(world.backend);
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { failed: 100 } });
    const retried = await world.act(bag, 'retry');
    expect(retried).toMatchObject({ tasks: { failed: 0 }, workflow: { blocked: 99 } });
  });

  test('a pause that a crash cuts short is finished by upkeep', async () => {
    crash();
    const bag = await world.submit(numbered(100));
    await (await world.host({ cores: 35, headers: await world.signIn() })).sync();
    await transact(world.backend, async (store) => {
      const [row] = await store.loadBags(undefined);
      actOnBag(store, row, 'pause');
      await run(releaseBag(store, row));
    });
    expect((await world.status(bag)).tasks.running).toBe(35 - PAGE_TASKS);

    crash();
    await finishJobs(world.backend);
    expect(await world.status(bag)).toMatchObject({ state: 'paused', tasks: { running: 0 } });
    expect(await world.backend.db.$count(jobs)).toBe(0);
  });
});
