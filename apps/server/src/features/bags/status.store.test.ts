import { expect, test } from 'vitest';
import { hosts as hostRows } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const notices = async (bag) => (await world.status(bag)).notices.map(({ kind }) => kind);

  test("a task in a host's queue is waiting, not running", async () => {
    const bag = await world.submit(numbered(200));
    const host = await world.host({ cores: 2 });
    await host.sync();
    for (let round = 0; round < 3; round++) {
      world.now += 10;
      await host.finish((lease) => result(lease, 0, 10));
    }
    const { tasks, queued } = await world.status(bag);
    expect(tasks).toMatchObject({ running: 2, waiting: 200 - 2 - tasks.done });
    expect(queued).toBe(host.held.length - 2);
    expect((await world.story(bag, host.indexes[1])).attempts).toMatchObject([{ queued: false }]);
    expect((await world.story(bag, host.indexes[2])).attempts).toMatchObject([{ queued: true }]);
  });

  test.each(['none', 'quorum:2', 'quorum:3'])(
    'the ETA under %s is near the real time left, and its range holds it',
    async (verify) => {
      const bag = await world.submit(numbered(18), { verify, policy: 'wq' });
      const hosts = [await world.host(), await world.host(), await world.host()];
      const told: { at: number; etaSeconds; etaRange }[] = [];
      for (const host of hosts) await host.sync();
      for (let round = 1; ; round++) {
        world.now += 5_000;
        for (const host of hosts) await host.finish((lease) => result(lease, 0, 5_000));
        const status = await world.status(bag);
        if (status.state === 'done') break;
        if (round === 2) told.push({ at: world.now, ...status });
      }
      const [{ at, etaSeconds, etaRange }] = told;
      const leftSeconds = (world.now - at) / 1000;
      expect(Math.abs(Math.log(etaSeconds / leftSeconds))).toBeLessThan(Math.log(1.25));
      expect(etaRange.lowSeconds).toBeLessThan(leftSeconds);
      expect(etaRange.highSeconds).toBeGreaterThan(leftSeconds);
    },
  );

  test('votes that are already cast shorten the ETA', async () => {
    const bag = await world.submit(numbered(10), { verify: 'quorum:2', policy: 'wq' });
    const first = await world.host();
    for (await first.sync(); first.held.length > 0; ) {
      world.now += 5_000;
      await first.sync([result(first.held[0], 0, 5_000)]);
    }
    await first.stop();
    await (await world.host()).sync();
    expect((await world.status(bag)).etaSeconds).toBeCloseTo(50);
  });

  test('the ETA of tiny tasks follows their pace, which the requests set', async () => {
    const bag = await world.submit(numbered(100), { policy: 'wq' });
    const host = await world.host();
    await host.sync();
    for (let second = 0; second < 20; second++) {
      world.now += 1_000;
      await host.sync([result(host.held[0], 0, 1)]);
    }
    expect(Math.abs(((await world.status(bag)).etaSeconds ?? 0) - 80)).toBeLessThan(8);
  });

  test('a bag that three volunteers are checking never asks for another', async () => {
    const bag = await world.submit(numbered(24), { verify: 'quorum:2', policy: 'wq' });
    const hosts = [await world.host(), await world.host(), await world.host()];
    for (const host of hosts) await host.sync();
    const seen = new Set<string>();
    let done = false;
    const watch = async () => {
      while (!done) {
        const status = await world.status(bag);
        for (const { kind } of status.notices) seen.add(kind);
        done ||= status.state === 'done';
      }
    };
    const work = async () => {
      while (!done) {
        for (const host of hosts) await host.sync(host.held.slice(0, 1).map((l) => result(l)));
      }
    };
    await Promise.all([watch(), watch(), watch(), work()]);
    expect([...seen]).toEqual([]);
  });

  test('a volunteer who is resting after errors is not asked for as another', async () => {
    const resting = await world.host();
    await world.backend.db.update(hostRows).set({ backoffUntil: world.now + 5_000 });
    const bag = await world.submit(numbered(1), { verify: 'quorum:2' });
    const voter = await world.host();
    await voter.sync();
    await voter.finish();
    expect((await resting.sync()).leases).toEqual([]);
    expect(await notices(bag)).toEqual([]);
  });
});
