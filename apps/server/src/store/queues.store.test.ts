import { expect, test } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { result } from '../testing/scripted-host.ts';
import { numbered } from '../testing/world.ts';
import { attempts, queues } from './schema/schema.ts';

onBothDatabases((world) => {
  /** A host of one core that has shown the tasks to be short, and so holds many. */
  async function busyHost(tasks = 200, settings = {}) {
    const bag = await world.submit(numbered(tasks), settings);
    const host = await world.host();
    await host.sync();
    for (let round = 0; round < 3; round++) {
      world.now += 10;
      await host.finish((lease) => result(lease, undefined, 10));
    }
    expect(host.held.length).toBeGreaterThan(10);
    return { bag, host, last: host.held.at(-1) };
  }
  const indexesIn = async (bag: number, state: string) =>
    (await world.call(`/bags/${bag}/tasks?state=${state}&limit=500`)).map((row) => row.index);

  test('the leases behind a core share one row, and every reader still shows them as running', async () => {
    const { bag, host, last } = await busyHost();
    const { db } = world.backend;
    expect(await db.$count(queues)).toBe(1);
    expect((await db.select().from(attempts)).filter((a) => a.state === 'leased')).toHaveLength(1);

    const { tasks: counts, queued } = await world.status(bag);
    expect(await indexesIn(bag, 'running')).toEqual(host.indexes);
    expect(await indexesIn(bag, 'waiting')).toHaveLength(counts.waiting - queued);
    expect(await world.story(bag, last.index)).toMatchObject({
      state: 'running',
      attempts: [{ hostId: host.id, state: 'leased', queued: true }],
    });
  });

  test('a lease from a queue is sent again whole when its reply was lost', async () => {
    const { host } = await busyHost();
    const held = host.held.splice(0);
    expect((await host.sync()).leases.slice(0, held.length)).toEqual(held);
  });

  test('a checkpoint for a lease in a queue is kept, and another host continues from it', async () => {
    const { host, last } = await busyHost(60);
    await host.save(last, 7);
    await host.stop();
    const next = await world.host();
    for (let round = 0; round < 60 && !next.indexes.includes(last.index); round++)
      await next.finish();
    const lease = next.held.find(({ index }) => index === last.index);
    expect(await next.restore(lease)).toBe('step 7');
  });

  test.each([
    ['is paused', (bag) => world.act(bag, 'pause')],
    ['loses its host', () => world.pass(20_000)],
  ])(
    'when a bag %s, its queued tasks wait again, and a late result counts',
    async (_, interrupt) => {
      const { bag, host, last } = await busyHost();
      const before = (await world.status(bag)).tasks;
      await interrupt(bag);
      expect((await world.status(bag)).tasks).toMatchObject({ running: 0, done: before.done });
      await host.sync([result(last)]);
      expect(await world.story(bag, last.index)).toMatchObject({ state: 'done' });
    },
  );

  test("an idle host copies the end of a stalled host's queue", async () => {
    const { bag, host } = await busyHost(30);
    const other = await world.host({ cores: 4 });
    for (let round = 0; round < 40 && (await world.status(bag)).state !== 'done'; round++) {
      world.now += 2_000;
      await host.sync();
      await other.finish((lease) => result(lease, undefined, 10));
    }
    expect((await world.status(bag)).state).toBe('done');
    await host.sync();
    expect(host.held).toEqual([]);
  });
});
