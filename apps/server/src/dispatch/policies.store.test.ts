import { policies } from '@tabgrid/scheduler';
import { expect, test } from 'vitest';
import { hosts as hostsTable } from '../store/schema/schema.ts';
import { onOneDatabase } from '../testing/databases.ts';
import { error, result } from '../testing/scripted-host.ts';
import { numbered } from '../testing/world.ts';

onOneDatabase((world) => {
  test.for([...policies.map((policy) => policy.name), 'kpb:50', 'ftsa:2,1'])(
    '%s finishes a bag that a host walks out on',
    async (policy) => {
      const bag = await world.submit(
        numbered(6).map(({ n }) => ({ n, cost: 1 + (n % 4) })),
        { policy },
      );
      await (await world.host({ cores: 2 })).sync();
      const hosts = [await world.host(), await world.host({ benchmark: 2 })];
      for (let round = 0; round < 40 && (await world.status(bag)).state !== 'done'; round++) {
        await world.pass(5000);
        for (const host of hosts) await host.finish();
      }
      expect((await world.results(bag)).map((row) => row.output)).toEqual(
        numbered(6).map(({ n }) => 2 * n),
      );
    },
  );

  test("a policy's parameters are kept with its bag, and decide its replicas", async () => {
    const bag = await world.submit(numbered(4), { policy: 'FTSA:2, 1' });
    const hosts = [await world.host(), await world.host(), await world.host()];
    for (const host of hosts) await host.sync();
    expect((await world.status(bag)).policy).toBe('ftsa:2,1');
    expect(hosts.map((host) => host.indexes)).toEqual([[0], [0], [1]]);
  });

  /** Beside two sound hosts, how much of a bag's second half goes to one that fails every task. */
  async function givenToFailingHost(policy: string) {
    const bag = await world.submit(numbered(30), { policy });
    const [failing, ...sound] = [await world.host(), await world.host(), await world.host()];
    let given = 0;
    for (let round = 0; round < 60 && (await world.status(bag)).state !== 'done'; round++) {
      if ((await world.status(bag)).tasks.done >= 15) given += failing.held.length;
      await failing.finish(error);
      // Backing off would also keep work from it, and is not what is tested here.
      await world.backend.db.update(hostsTable).set({ errorsInRow: 0 });
      for (const host of sound) await host.finish((lease) => result(lease, 0, 10_000));
      await world.pass(10_000);
    }
    expect((await world.status(bag)).tasks.done).toBe(30);
    for (const host of [failing, ...sound]) await host.stop();
    return given;
  }

  test('psm steers work away from a host that fails, where sort-median keeps feeding it', async () => {
    expect(await givenToFailingHost('sort-median')).toBeGreaterThan(1);
    expect(await givenToFailingHost('psm')).toBe(0);
  });

  test('wqr-psm keeps a scarce task from a host that fails, though it asks first', async () => {
    const [failing, sound] = [await world.host({ benchmark: 1.2 }), await world.host()];
    await world.submit(numbered(4));
    for (let round = 0; round < 6; round++) {
      await failing.finish(error);
      await sound.finish();
      await world.pass(1000);
    }
    await world.submit(numbered(1));
    expect((await failing.sync()).leases).toEqual([]);
    expect((await sound.sync()).leases).toHaveLength(1);
  });

  test('wqr-psm starts the costliest task first', async () => {
    await world.submit([{ cost: 1 }, { cost: 9 }, { cost: 3 }]);
    const host = await world.host({ cores: 3 });
    await host.sync();
    expect(host.indexes).toEqual([1, 2, 0]);
  });

  test('wqr-psm copies a task that has stalled, and leaves one that keeps its pace', async () => {
    await world.submit(numbered(2));
    const [steady, stalled, idle] = [
      await world.host(),
      await world.host(),
      await world.host({ cores: 2 }),
    ];
    await steady.sync();
    await stalled.sync();
    for (let second = 2; second <= 40; second += 2) {
      await world.pass(2000);
      const until = (limit: number) => Math.min(second, limit);
      steady.running = { computeMs: second * 1000, step: second, progress: second / 50 };
      stalled.running = { computeMs: second * 1000, step: until(2), progress: until(2) / 50 };
      for (const host of [steady, stalled, idle]) await host.sync();
    }
    expect(idle.indexes).toEqual(stalled.indexes);
  });

  test('results correct a benchmark that flattered its host', async () => {
    await world.submit(numbered(200), { policy: 'wq' });
    const [honest, slow] = [await world.host(), await world.host()];
    for (let round = 0; round < 25; round++) {
      await honest.finish((lease) => result(lease, 0, 4000));
      await slow.finish((lease) => result(lease, 0, 12_000));
      await world.pass(12_000);
    }
    const [slowSpeed, honestSpeed] = (await world.call('/hosts')).map((host) => host.speed);
    expect(honestSpeed / slowSpeed).toBeGreaterThan(2.5);
    expect(honestSpeed / slowSpeed).toBeLessThan(3.5);
  });
});
