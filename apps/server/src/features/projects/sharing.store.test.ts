import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  test("a crowd's pages share one summary for two seconds", async () => {
    const hosts = await Promise.all(numbered(100).map(() => world.host()));
    await Promise.all(hosts.map((host) => host.sync()));
    expect(await world.call('/project')).toMatchObject({ hosts: 100 });
    await hosts[0].stop();
    expect(await world.call('/project')).toMatchObject({ hosts: 100 });
    world.now += 2_000;
    expect(await world.call('/project')).toMatchObject({ hosts: 99 });
  });

  /** Each host has one core, works through what it holds in order, and syncs every two seconds. */
  async function compute(hostCount, seconds, taskMs = (_bagId) => 250) {
    const hosts = await Promise.all(Array.from({ length: hostCount }, () => world.host()));
    const spentMs = new Map();
    const usedMs = {};
    for (let second = 0; second <= seconds; second += 2) {
      const syncs = hosts.map((host) => {
        let leftMs = (spentMs.get(host) ?? 0) + (host.held.length > 0 ? 2000 : 0);
        const reports = [];
        for (const lease of host.held) {
          const ms = taskMs(lease.bagId);
          if (ms > leftMs) break;
          leftMs -= ms;
          usedMs[lease.bagId] = (usedMs[lease.bagId] ?? 0) + ms;
          reports.push(result(lease, 0, ms));
        }
        spentMs.set(host, reports.length < host.held.length ? leftMs : 0);
        host.running = { computeMs: spentMs.get(host), step: 0 };
        return host.sync(reports);
      });
      await Promise.all(syncs);
      await world.pass(2000);
    }
    for (const host of hosts) await host.stop();
    return usedMs;
  }
  const expectRatio = (actual, wanted) => expect(Math.abs(actual / wanted - 1)).toBeLessThan(0.05);

  test('bags with tickets 3:1 get compute in that ratio, whatever the size of their tasks', async () => {
    const a = await world.submit(numbered(300), { tickets: 3 });
    const b = await world.submit(numbered(900));
    const used = await compute(4, 40, (id) => (id === a ? 1000 : 100));
    expectRatio(used[a] / used[b], 3);
    expect((await world.status(a)).computeSeconds).toBeCloseTo(used[a] / 1000, -1);
  });

  test('a project gains nothing by splitting its work into more bags', async () => {
    await world.call('/projects', { json: { slug: 'folding', tickets: 2 } });
    const own = [await world.submit(numbered(400)), await world.submit(numbered(400))];
    const other = await world.submit(numbered(900), { project: 'folding' });
    const used = await compute(4, 30);
    expectRatio(used[other] / (used[own[0]] + used[own[1]]), 2);
  });

  test('a small bag is not stuck behind a huge one that keeps every core queued', async () => {
    await world.submit(numbered(2000));
    const host = await world.host();
    const work = async () => {
      await world.pass(1000);
      await host.sync(host.held.slice(0, 4).map((lease) => result(lease, 0, 250)));
    };
    for (let i = 0; i < 6; i++) await work();
    expect(host.held.length).toBeGreaterThan(8);
    const small = await world.submit(numbered(2));
    for (let i = 0; i < 10; i++) await work();
    expect((await world.status(small)).state).toBe('done');
  });

  test('a bag that was paused has saved up no claim, and new tickets take effect', async () => {
    const a = await world.submit(numbered(900));
    const b = await world.submit(numbered(900));
    await world.act(b, 'pause');
    await compute(2, 20);
    await world.act(b, 'resume');
    await world.call(`/bags/${a}`, { method: 'PATCH', json: { tickets: 2 } });
    const used = await compute(4, 30);
    expectRatio(used[a] / used[b], 2);
  });

  test("a project's page shows its own texts and bags, and a wrong slug is named", async () => {
    await world.call('/projects', { json: { slug: 'folding', name: 'Folding' } });
    await world.call('/projects/folding', { method: 'PATCH', json: { runBy: 'The lab' } });
    await world.submit(numbered(1), { name: 'first' });
    await world.submit(numbered(1), { name: 'second', project: 'folding' });
    expect(await world.call('/project?slug=folding', { token: null })).toMatchObject({
      name: 'Folding',
      runBy: 'The lab',
      bags: [{ name: 'second' }],
    });
    expect(await world.call('/project')).toMatchObject({ slug: 'main', bags: [{ name: 'first' }] });
    await expect(world.submit(numbered(1), { project: 'foldin' })).rejects.toThrow(
      '404 There is no project foldin.',
    );
    await expect(world.call('/projects', { json: { slug: 'main' } })).rejects.toThrow('409');
  });
});
