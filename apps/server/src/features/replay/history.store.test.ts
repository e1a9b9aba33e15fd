import { parseScenario, simulate } from '@tabgrid/simulator';
import { range, sum } from 'd3-array';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { bags, history, hosts, owners } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';
import { forgetHost } from '../volunteers/forget.ts';
import { pruneHistory } from './prune.ts';
import { WorkingHost, work } from './testing/working-host.ts';

onBothDatabases((world) => {
  const scenarioOf = (bag: number) => world.call(`/bags/${bag}/scenario`);
  const put = (path: string, json: unknown) => world.call(path, { method: 'PUT', json });
  const lasting = (seconds: number, count: number) =>
    numbered(count).map((row) => ({ ...row, seconds }));
  const join = async (traits = {}) => new WorkingHost(await world.host(traits));

  test('what changed during a run is replayed at its time', async () => {
    await put('/pools/lab', { price: 1 });
    const bag = await world.submit(lasting(4, 6), { policy: 'wq', budget: 5, deadline: 61 });
    const worker = await join();
    const { id } = worker.host;
    await work(world, [worker], 2);
    await put(`/hosts/${id}/trust`, { trusted: true });
    await work(world, [worker], 1);
    await put(`/hosts/${id}/pool`, { pool: 'lab' });
    await put(`/bags/${bag}/budget`, { budget: null });
    await work(world, [worker], 1);
    await put('/pools/lab', { price: 2 });
    await world.call('/projects/main', { method: 'PATCH', json: { tickets: 3 } });
    await work(world, [worker], 1);
    await world.act(bag, 'pause');
    await work(world, [worker], 3);
    await world.act(bag, 'resume');
    await work(world, [worker], 1);
    await world.act(bag, 'pause');
    await work(world, [worker], 1);

    const scenario = await scenarioOf(bag);
    expect(scenario).toMatchObject({ budget: 5, deadlineSeconds: 60, projectTickets: 1 });
    expect(scenario.pools).toEqual({ 'paid-1': { price: 1 }, 'paid-2': { price: 2 } });
    expect(scenario.hosts).toMatchObject([{ trusted: false, pool: 'visitors' }]);
    expect(scenario.hosts[0].changes).toEqual([
      { at: 1, trusted: true },
      { at: 2, pool: 'paid-1' },
      { at: 3, pool: 'paid-2' },
    ]);
    // The last pause has not ended.
    expect(scenario.changes).toEqual([
      { at: 2, budget: null },
      { at: 3, projectTickets: 3 },
      { at: 4, paused: true },
      { at: 7, paused: false },
    ]);
  });

  test('a paid host that got no work is in the replay, and a host that cannot run the bag is not', async () => {
    await put('/pools/lab', { price: 9 });
    const abilities = { webgpu: true, memoryMib: 512 };
    const crowd = [await join({ abilities }), await join({ abilities, cores: 3 }), await join()];
    await put(`/hosts/${crowd[1].host.id}/pool`, { pool: 'lab' });
    const bag = await world.submit(lasting(2, 2), { budget: 0, requires: { webgpu: true } });
    await work(world, crowd, 6);
    expect((await scenarioOf(bag)).hosts).toMatchObject([
      { cores: 1, pool: 'visitors' },
      { cores: 3, pool: 'paid-1' },
    ]);
  });

  test("a core that another project's task holds at the start comes when that task ends", async () => {
    await world.call('/projects', { json: { slug: 'secret', name: 'Secret', tickets: 4 } });
    const crowd = [await join()];
    await world.submit(lasting(12, 1), { project: 'secret', name: 'Secret', policy: 'wq' });
    await work(world, crowd, 3);
    crowd.push(await join());
    const bag = await world.submit(lasting(3, 7), { policy: 'wq', project: 'main' });
    await work(world, crowd, 2);
    await world.submit(lasting(3, 2), { project: 'secret', name: 'Secret', policy: 'wq' });
    await work(world, crowd, 20);

    const scenario = await scenarioOf(bag);
    expect(scenario.hosts).toMatchObject([{ arrives: 0 }, { arrives: 9 }]);
    expect(scenario.rivals).toMatchObject([
      { tasks: 2, taskSeconds: 3, arrives: 1, otherProject: 'project 1', projectTickets: 4 },
    ]);
    expect(JSON.stringify(scenario)).not.toMatch(/secret/i);
  });

  test('volunteers have the reputation that they had then, and the referee is no volunteer', async () => {
    const crowd = [await join(), await join(), new WorkingHost(await world.referee())];
    await world.backend.db.update(owners).set({ passes: 3, tied: true }).where(eq(owners.id, 1));
    const bag = await world.submit(lasting(1, 4), { verify: 'quorum:2' });
    await work(world, crowd, 12);
    const [first, second, referee] = (await scenarioOf(bag)).hosts;
    expect(first.reputation).toEqual({ passes: 3, strikes: 0, tied: true });
    expect(second.reputation).toBeUndefined();
    expect([first.referee, referee.referee]).toEqual([undefined, true]);
  });

  test('the time until a finished bag is given more rows is a pause, and the replay says so', async () => {
    const bag = await world.submit(lasting(2, 1), { policy: 'wq' });
    const crowd = [await join()];
    await work(world, crowd, 10);
    await world.call(`/bags/${bag}/extend`, { json: { inputs: { rows: lasting(2, 1) } } });
    await work(world, crowd, 4);
    const { changes, measured } = await scenarioOf(bag);
    expect(changes).toEqual([
      { at: 2, paused: true },
      { at: 9, paused: false },
    ]);
    expect(measured.gaps).toEqual([expect.stringContaining('Rows were added')]);
  });

  test('a bag of an earlier release has the trust and prices of its attempts, and says what it cannot know', async () => {
    await put('/pools/lab', { price: 5 });
    const crowd = [await join(), await join()];
    const [one, two] = crowd.map(({ host }) => host.id);
    await put(`/hosts/${one}/trust`, { trusted: true });
    await put(`/hosts/${two}/pool`, { pool: 'lab' });
    const bag = await world.submit(lasting(2, 4), { policy: 'wq' });
    await work(world, crowd, 6);
    await put(`/hosts/${one}/trust`, { trusted: false });
    await put(`/hosts/${two}/trust`, { trusted: true });
    await put('/pools/lab', { price: 50 });
    await world.backend.db.delete(history);
    await world.backend.db.update(bags).set({ hasHistory: false });

    const scenario = await scenarioOf(bag);
    expect(scenario.hosts).toMatchObject([{ trusted: true }, { trusted: false, pool: 'paid-1' }]);
    expect(scenario.pools).toEqual({ 'paid-1': { price: 5 } });
    expect(scenario.measured.gaps).toEqual([
      expect.stringContaining('cannot know when the bag was paused'),
    ]);
    expect(simulate(parseScenario(scenario), { policy: 'wq' }).makespan).toBeCloseTo(4, 0);
  });

  test('a forgotten host leaves no history, and is replayed from its attempts', async () => {
    const bag = await world.submit(lasting(2, 4), { policy: 'wq' });
    const crowd = [await join(), await join()];
    await work(world, crowd, 6);
    await forgetHost(world.backend, crowd[0].host.id);
    const kept = await world.backend.db.select().from(history).where(eq(history.subject, 'host'));
    expect(kept.map(({ subjectId }) => subjectId)).toEqual([crowd[1].host.id]);
    const scenario = await scenarioOf(bag);
    expect(scenario.hosts).toHaveLength(2);
    expect(scenario.measured.gaps).toEqual([expect.stringContaining('data deleted')]);
  });

  test('a sample stands for a large crowd, and a host that changed very often makes one visit', async () => {
    const { db } = world.backend;
    const bag = await world.submit(lasting(2, 4), { policy: 'wq' });
    const crowd = [await join(), await join()];
    await work(world, crowd, 6);
    const [host] = await db.select().from(hosts);
    await db
      .insert(hosts)
      .values(range(1200).map((n) => ({ ...host, id: undefined, tokenHash: `copy ${n}` })));
    const turn = { subject: 'host', subjectId: crowd[1].host.id, facts: null } as const;
    await db
      .insert(history)
      .values(range(600).map((n) => ({ ...turn, until: world.now - 2000 - n })));

    const scenario = await scenarioOf(bag);
    expect(scenario.hosts).toHaveLength(602);
    expect(sum(scenario.hosts, ({ count }) => count)).toBe(1202);
    expect(scenario.description).toContain('A sample of 602 visits');
    expect(scenario.measured.gaps).toEqual([expect.stringContaining('came and went very often')]);
  });

  test('visits that met no open bag are pruned, and no replay changes', async () => {
    const worker = await join();
    const visit = async (seconds: number) => {
      await work(world, [worker], seconds);
      await worker.host.stop();
      await world.pass(10_000);
    };
    await visit(2);
    const bag = await world.submit(lasting(2, 3), { policy: 'wq' });
    for (const seconds of [3, 8, 2, 2]) await visit(seconds);
    const before = await scenarioOf(bag);
    expect(before.hosts).toMatchObject([{ owner: 'owner 1' }, { owner: 'owner 1', arrives: 13 }]);

    await pruneHistory(world.backend);
    // Two visits met the bag, and each has a row for its arrival and one for its departure.
    expect(await world.backend.db.$count(history)).toBe(4);
    expect(await scenarioOf(bag)).toEqual(before);
  });
});
