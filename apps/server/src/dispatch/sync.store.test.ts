import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { runPrepared } from '../platform/database/driver.ts';
import { lockOffers } from '../store/sql/offers.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { error, result } from '../testing/scripted-host.ts';
import { numbered } from '../testing/world.ts';
import { extendLeases } from './expiry.ts';

onBothDatabases((world) => {
  test('many hosts asking at once run every task exactly once', async () => {
    const bag = await world.submit(numbered(600), { policy: 'wq' });
    const hosts = await Promise.all(numbered(12).map(() => world.host({ cores: 2 })));
    const ran: number[] = [];
    await Promise.all(
      hosts.map(async (host) => {
        for (await host.sync(); host.held.length > 0; await host.finish())
          ran.push(...host.indexes);
      }),
    );
    expect(ran.sort((a, b) => a - b)).toEqual(numbered(600).map(({ n }) => n));
    expect(await world.results(bag)).toEqual(
      numbered(600).map(({ n }) => ({ index: n, input: { n }, output: 2 * n })),
    );
  });

  test('a request repeated after a lost reply gets the same leases and counts once', async () => {
    const bag = await world.submit(numbered(10));
    const host = await world.host({ cores: 2 });
    await host.sync();
    world.now += 60_000;
    const request = host.requestFor([result(host.held[0], 0, 60_000)]);
    const [first, second] = await Promise.all([host.send(request), host.send(request)]);
    expect(first.leases).toHaveLength(1);
    expect(second).toEqual(first);
    expect((await world.status(bag)).tasks).toMatchObject({ done: 1, running: 2 });
  });

  test('short tasks come in batches of about three seconds for each core', async () => {
    await world.submit(numbered(5000));
    const host = await world.host({ cores: 2 });
    await host.sync();
    expect(host.held).toHaveLength(2);
    for (let round = 0; round < 5; round++) {
      world.now += 3000;
      await host.finish((lease) => result(lease, 0, 100));
    }
    expect(host.held.length).toBeGreaterThanOrEqual(60);
    expect(host.held.length).toBeLessThanOrEqual(62);
  });

  test('a waiting host is given a new bag without asking again', async () => {
    world.backend.rules.heartbeatMs = 600_000;
    const host = await world.host();
    const poll = host.sync([], true);
    await expect.poll(async () => (await world.call('/hosts'))[0].present).toBe(true);
    await world.submit(numbered(1));
    expect((await poll).leases).toMatchObject([{ index: 0, input: '{"n":0}' }]);
  });

  test('a losing copy is told at once, in the poll that it has open', async () => {
    world.backend.rules.heartbeatMs = 600_000;
    await world.submit(numbered(1), { policy: 'wqr' });
    const [slow, fast] = [await world.host(), await world.host()];
    const [{ attemptId }] = (await slow.sync()).leases;
    const poll = slow.sync([], true);
    await fast.sync();
    await fast.finish();
    expect((await poll).revoked).toEqual([attemptId]);
  });

  test.each([
    ['stops', (host) => host.stop()],
    ['leaves', (host) => host.leave()],
    ['drains', (host) => host.send({ ...host.requestFor(), draining: true })],
  ])('a poll that is still open takes no work after its host %s', async (_, say) => {
    world.backend.rules.heartbeatMs = 600_000;
    const host = await world.host();
    const poll = host.sync([], true);
    await expect.poll(() => world.backend.parking.size).toBe(1);
    world.now += 1;
    await say(host);
    const bag = await world.submit(numbered(1));
    expect((await poll).leases).toEqual([]);
    expect((await world.status(bag)).tasks).toMatchObject({ running: 0, waiting: 1 });
  });

  test('heartbeats keep a lease, and silence ends it without counting as a failure', async () => {
    const bag = await world.submit(numbered(1), { policy: 'wq' });
    const [first, second] = [await world.host(), await world.host()];
    await first.sync();
    for (let beat = 0; beat < 4; beat++) {
      await world.pass(14_000);
      await first.sync();
    }
    expect((await second.sync()).leases).toEqual([]);

    await world.pass(15_000);
    expect((await second.sync()).leases).toHaveLength(1);
    expect((await first.sync()).revoked).toHaveLength(1);
    expect((await world.story(bag, 0)).attempts.map((a) => a.state)).toEqual(['lost', 'leased']);
    expect(await world.call('/hosts')).toMatchObject([{ failures: 0 }, { failures: 0 }]);
  });

  test('a reload keeps its lease, and a closed page loses it in seconds', async () => {
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    await host.sync();
    await host.leave();
    await world.pass(3000);
    expect(await host.sync()).toMatchObject({ revoked: [], leases: [] });
    await world.pass(5000);
    expect((await world.status(bag)).tasks.running).toBe(1);

    await host.leave();
    await world.pass(5000);
    expect((await world.status(bag)).tasks.waiting).toBe(1);
  });

  test('a host that comes back late carries on if nobody took its task, and its result counts', async () => {
    const bag = await world.submit(numbered(2));
    const host = await world.host({ cores: 2 });
    await host.sync();
    await world.pass(60_000);
    expect(await host.sync([result(host.held[0])])).toMatchObject({ revoked: [], leases: [] });
    expect((await world.status(bag)).tasks).toMatchObject({ done: 1, running: 1 });
  });

  test('leases outlast an outage of the server', async () => {
    const bag = await world.submit(numbered(1));
    await (await world.host()).sync();
    world.now += 600_000;
    await extendLeases(world.backend);
    await world.pass(1000);
    expect((await world.status(bag)).tasks.running).toBe(1);
  });

  test('a host that stops frees all that it held', async () => {
    const bag = await world.submit(numbered(3));
    const host = await world.host({ cores: 2 });
    await host.sync();
    host.cores = 0;
    expect((await host.sync()).revoked).toHaveLength(2);
    expect(await world.status(bag)).toMatchObject({ hosts: 0, tasks: { waiting: 3 } });
  });

  test("a host can do nothing to another's attempt", async () => {
    const bag = await world.submit(numbered(1), { policy: 'wq' });
    const [holder, other] = [await world.host(), await world.host()];
    const [lease] = (await holder.sync()).leases;
    await other.sync([
      result(lease),
      error(lease),
      { attemptId: lease.attemptId, outcome: 'released' },
    ]);
    expect((await world.story(bag, 0)).attempts).toMatchObject([{ state: 'leased' }]);
  });

  test('a task fails after errors on three different owners, who are then forgiven', async () => {
    const bag = await world.submit(numbered(1), { policy: 'wq' });
    const hosts = [await world.host(), await world.host(), await world.host()];
    for (const host of hosts) await host.sync();
    for (const host of hosts) {
      await host.sync();
      expect(host.held).toHaveLength(1);
      expect((await host.finish(error)).leases).toEqual([]);
    }
    expect(await world.results(bag)).toEqual([
      { index: 0, input: { n: 0 }, error: { message: 'it broke' } },
    ]);
    expect((await world.call('/hosts')).map((host) => host.failures)).toEqual([0, 0, 0]);
  });

  test.for([
    ['not JSON', '{', /not JSON/],
    ['too long', JSON.stringify('x'.repeat(2 ** 20)), /outputBytes/],
    ['too deep', '['.repeat(65) + ']'.repeat(65), /nestingDepth/],
  ] as const)('an output that is %s is an error of its attempt', async ([, output, message]) => {
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    await host.sync();
    await host.finish(({ attemptId }) => ({ attemptId, outcome: 'result', output, computeMs: 1 }));
    expect((await world.story(bag, 0)).attempts[0].error?.message).toMatch(message);
  });

  test('NUL, lone surrogates and numeric strings survive the database', async () => {
    const texts = ['a\u0000b', '\ud800', '123'];
    const bag = await world.submit(texts);
    const host = await world.host({ cores: 3 });
    await host.sync();
    await host.finish((lease) => ({ ...result(lease, JSON.parse(lease.input)), log: 'x\u0000y' }));
    expect(await world.results(bag)).toEqual(
      texts.map((text, index) => ({ index, input: text, output: text })),
    );
    expect((await world.story(bag, 0)).attempts[0].log).toBe('x\u0000y');
  });

  test('a half-drained bag is still read through the index of its offers', async () => {
    const bag = await world.submit([], { inputs: { grid: ['n=1..20000'] } });
    const { db } = world.backend;
    await db.execute(sql`delete from offers where index < 10000`);
    await db.execute(sql`analyze tasks, offers`);
    const window = lockOffers(bag, 64);
    const plan = JSON.stringify(await runPrepared(db, { ...window, sql: `explain ${window.sql}` }));
    await db.execute(sql`truncate bags, tasks, offers cascade`);
    expect(plan).toContain('Index Scan using offers_');
    expect(plan).not.toContain('Sort');
  });
});
