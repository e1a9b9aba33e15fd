import { parseScenario, simulate } from '@tabgrid/simulator';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const scenarioOf = (bag: number) => world.call(`/bags/${bag}/scenario`);
  const after = (ms: number) => (lease) => result(lease, 0, ms);
  /** Lets time pass in which these hosts keep their leases. */
  async function work(seconds: number, ...hosts) {
    for (let i = 1; i <= seconds; i++) {
      await world.pass(1000);
      if (i < seconds) for (const host of hosts) await host.sync();
    }
  }

  test('sizes are at speed 1, and a replay takes as long as the real run did', async () => {
    const bag = await world.submit(
      [{ cost: 1 }, { cost: 2 }].map((row) => ({ n: 0, ...row })),
      {
        policy: 'wq',
      },
    );
    await world.pass(60_000);
    const host = await world.host({ benchmark: 2 });
    await host.sync();
    for (const seconds of [4, 8]) {
      await work(seconds, host);
      await host.sync([after(1000 * seconds)(host.held[0])]);
    }

    const scenario = await scenarioOf(bag);
    expect(scenario).toMatchObject({
      measured: { policy: 'wq', verify: 'none', makespan: 12 },
      tasks: { count: 2, seconds: { values: [8, 16] }, sizesKnown: true, checkpoints: false },
      hosts: [{ count: 1, cores: 1, speed: 2, arrives: 0, fails: 0 }],
      heartbeatSeconds: 2,
      leaseSeconds: 15,
    });
    expect(simulate(parseScenario(scenario), { policy: 'wqr' }).makespan).toBeCloseTo(12, 0);
  });

  test('a host that left mid-task leaves again, and the task is sized across the hand-over', async () => {
    const bag = await world.submit(numbered(1), { policy: 'wq' });
    const first = await world.host();
    const [lease] = (await first.sync()).leases;
    await work(6, first);
    first.running = { computeMs: 6000, step: 6, progress: 0.6 };
    await first.sync();
    const path = `/host/attempts/${lease.attemptId}/checkpoint?step=6&progress=0.6`;
    await world.call(path, { method: 'PUT', body: 'state', token: first.token });
    await world.pass(15_000);
    const second = await world.host({ cores: 4 });
    await second.sync();
    await work(4, second);
    await second.finish(after(4000));
    await second.leave();
    await world.pass(60_000);

    const { tasks, hosts } = await scenarioOf(bag);
    expect(tasks).toMatchObject({ seconds: { values: [10] }, checkpoints: true });
    expect(hosts).toMatchObject([
      { arrives: 0, stay: 6, silent: 1 },
      { arrives: 21, cores: 4 },
    ]);
    expect(hosts[1].stay).toBeUndefined();
  });

  test('a host that stops and comes back makes two visits, and an unfinished bag still replays', async () => {
    const bag = await world.submit(numbered(3), { policy: 'wq' });
    const host = await world.host({ cores: 2 });
    await host.sync();
    await work(3, host);
    host.running = { computeMs: 3000, step: 0 };
    await host.sync();
    await host.stop();
    await world.pass(100_000);
    await host.sync();
    await work(5, host);
    await host.sync([after(5000)(host.held[0])]);
    await host.stop();
    await world.pass(100_000);

    const scenario = await scenarioOf(bag);
    expect(scenario.hosts).toMatchObject([
      { arrives: 0, stay: 3, silent: 0, cores: 2 },
      { arrives: 103 },
    ]);
    expect(scenario.tasks.seconds.values).toEqual([5, 5, 5]);
    expect(scenario.description).toContain('2 of the sizes are estimates');
    expect(scenario.measured.makespan).toBeUndefined();
    expect(simulate(parseScenario(scenario), { policy: 'wq' }).makespan).toBeGreaterThan(103);
  });

  test("a host's errors become its failure rate", async () => {
    const bag = await world.submit(numbered(1), { policy: 'wq' });
    const [failing, sound] = [await world.host(), await world.host()];
    await failing.sync();
    await world.pass(1000);
    await failing.send({ ...failing.requestFor([error(failing.held[0])]), cores: 0 });
    await sound.sync();
    await world.pass(1000);
    await sound.finish();
    expect((await scenarioOf(bag)).hosts).toMatchObject([{ fails: 1 }, { fails: 0 }]);
  });

  test('a huge bag keeps its count, and says that its sizes are a sample', async () => {
    const bag = await world.submit([], { inputs: { grid: ['n=1..10500'] }, policy: 'wq' });
    const host = await world.host({ cores: 4 });
    await host.sync();
    await world.pass(1000);
    await host.finish();
    const { tasks, description } = await scenarioOf(bag);
    expect([tasks.count, tasks.seconds.values.length]).toEqual([10_500, 10_000]);
    expect(description).toContain('a sample of 10,000 of its 10,500');
  });

  test('it is for the scientist, described in the API, and refused until a task is measured', async () => {
    const bag = await world.submit(numbered(1));
    await expect(scenarioOf(bag)).rejects.toThrow('409 Bag 1 has no measured task sizes');
    await expect(scenarioOf(9)).rejects.toThrow('404');
    expect((await world.request(`/bags/${bag}/scenario`, { token: null })).status).toBe(401);
    expect((await world.call('/openapi.json')).paths).toHaveProperty(['/bags/{id}/scenario']);
  });
});
