import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const put = (path, json) => world.call(path, { method: 'PUT', json });
  const noticeOf = ({ notices }, kind) => notices.find((each) => each.kind === kind)?.message;

  /** A second costs 1. */
  async function paidHost() {
    await put('/pools/rented', { price: 3600 });
    const host = await world.host();
    await put(`/hosts/${host.id}/pool`, { pool: 'rented' });
    await host.sync();
    return host;
  }

  /** Each host runs one task. */
  async function round(hosts, taskMs = 10_000) {
    await world.pass(taskMs);
    for (const host of hosts)
      await host.sync(host.held.slice(0, 1).map((l) => result(l, 0, taskMs)));
  }

  async function secondsUntilDone(bag, hosts) {
    const start = world.now;
    for (let i = 0; i < 200 && (await world.status(bag)).state !== 'done'; i++) await round(hosts);
    return (world.now - start) / 1000;
  }

  test('a rival with many tickets and little work does not make a deadline infeasible', async () => {
    const bag = await world.submit(numbered(24), { deadline: '4m', policy: 'wq' });
    await world.submit(numbered(8), { tickets: 9, policy: 'wq' });
    const hosts = [await world.host(), await world.host()];
    for (const host of hosts) await host.sync();
    await round(hosts);
    const { etaSeconds, feasibility } = await world.status(bag);
    expect(feasibility.verdict).toBe('tight');
    expect(etaSeconds).toBeCloseTo(await secondsUntilDone(bag, hosts), -1);
    expect((await world.status(bag)).feasibility.verdict).toBe('met');
  });

  test.each(['wq', 'wqr-psm'])(
    'under %s, one task that is too long fails the deadline',
    async (policy) => {
      const rows = [...numbered(20).map((row) => ({ ...row, cost: 1 })), { n: 20, cost: 30 }];
      const bag = await world.submit(rows, { deadline: '250s', policy });
      const hosts = [];
      while (hosts.length < 6) hosts.push(await world.host());
      for (const host of hosts) await host.sync();
      await round(hosts.filter((host) => host.indexes[0] !== 20));
      const { etaSeconds, feasibility } = await world.status(bag);
      expect(etaSeconds).toBeGreaterThan(280);
      expect(feasibility.verdict).toBe('infeasible');
    },
  );

  test('a bag that waits for a second volunteer has no time left, and no verdict', async () => {
    const bag = await world.submit(numbered(3), {
      verify: 'quorum:2',
      deadline: '1h',
      policy: 'wq',
    });
    const host = await world.host();
    await host.sync();
    for (let i = 0; i < 3; i++) await round([host]);
    const status = await world.status(bag);
    expect(status.etaSeconds).toBeNull();
    expect(noticeOf(status, 'deadline-unknown')).toContain('until another volunteer comes');
  });

  test('a project whose bags no host can run has no share, and slows no other', async () => {
    await world.call('/projects', { json: { slug: 'gpu', tickets: 3 } });
    await world.submit(numbered(50), { project: 'gpu', requires: { webgpu: true } });
    const bag = await world.submit(numbered(11), { project: 'main' });
    const host = await world.host();
    await host.sync();
    await round([host]);
    expect((await world.call('/projects')).map(({ share }) => share)).toEqual([1, 0]);
    expect((await world.status(bag)).etaSeconds).toBeCloseTo(100);
  });

  test('a budget for half the work says so early and late, and asks for money', async () => {
    const host = await paidHost();
    const bag = await world.submit(numbered(12), { budget: 60, deadline: '1h' });
    await host.sync();
    for (const [rounds, kind, costLeft] of [
      [1, 'budget-short', 110],
      [5, 'needs-budget', 60],
    ]) {
      for (let i = 0; i < rounds; i++) await round([host]);
      const status = await world.status(bag);
      expect(status).toMatchObject({ etaSeconds: null, feasibility: { verdict: 'infeasible' } });
      expect(status.costLeft).toBeCloseTo(costLeft);
      expect(noticeOf(status, kind)).toContain('about 120 in all');
      expect(noticeOf(status, 'deadline-infeasible')).toMatch(
        /budget does not pay.*Raise the budget/,
      );
    }
    const raised = await put(`/bags/${bag}/budget`, { budget: 130 });
    expect(raised.etaSeconds).toBeCloseTo(60);
    expect(raised.notices.map(({ kind }) => kind)).toEqual(['deadline-tight']);
  });

  test('where money would meet a deadline that free hosts miss, the advice is money', async () => {
    const hosts = [await paidHost(), await world.host()];
    const bag = await world.submit(numbered(22), { budget: 20, deadline: '150s', policy: 'wq' });
    for (const host of hosts) await host.sync();
    await round(hosts);
    const status = await world.status(bag);
    expect(status.etaSeconds).toBeCloseTo(190);
    expect(noticeOf(status, 'deadline-infeasible')).toMatch(/3m 10s. Raise the budget, .*1m 40s/);
  });

  test.each([32, 30])('a budget of %d finishes work that costs 30', async (budget) => {
    const host = await paidHost();
    const bag = await world.submit(numbered(60), { budget });
    await host.sync();
    for (let i = 0; i < 60; i++) await round([host], 500);
    expect(await world.status(bag)).toMatchObject({ state: 'done', spending: { spent: 30 } });
  });

  test('a deadline with a budget of 0 and only paid hosts is judged, and says why', async () => {
    await paidHost();
    await world.submit(numbered(3), { budget: 0, deadline: '1h' });
    const [status] = await world.call('/bags');
    expect(status.feasibility.verdict).toBe('infeasible');
    expect(noticeOf(status, 'needs-budget')).toContain('keeps to free hosts');
  });

  test('an estimate gives the cost, and says when the budget is too small', async () => {
    await paidHost();
    const work = { tasks: 10, workSeconds: 100, longestSeconds: 10, verify: 'none' };
    const estimate = (more) =>
      world.call('/projects/main/estimate', { json: { ...work, ...more } });
    const cost = expect.closeTo(100);
    expect(await estimate({})).toMatchObject({ seconds: cost, cost, obstacle: null });
    expect(await estimate({ budget: 50 })).toMatchObject({
      seconds: null,
      cost,
      obstacle: 'budget',
    });
  });

  test('a bag whose tasks failed has not met its deadline', async () => {
    const bag = await world.submit(numbered(1), { deadline: '1h' });
    for (let i = 0; i < 5; i++) {
      const host = await world.host({ headers: { 'x-forwarded-for': `192.0.2.${i + 1}` } });
      await host.sync();
      await host.finish((lease) => error(lease));
      await host.stop();
    }
    const status = await world.status(bag);
    expect(status).toMatchObject({ tasks: { failed: 1 }, feasibility: { verdict: 'missed' } });
    expect(noticeOf(status, 'deadline-missed')).toContain('no result for 1 task that failed');
    expect((await world.call('/project')).bags).toMatchObject([{ finished: 1, failed: 1 }]);
  });
});
