import { setTimeout as sleep } from 'node:timers/promises';
import { defaultRules } from '@tabgrid/core';
import type { Wakeups } from '@tabgrid/engine';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { enrol } from '../../features/accounts/testing/people.ts';
import { rowsOf } from '../../platform/database/database.ts';
import { Parking } from '../../platform/http/parking.ts';
import { connect } from '../../store/schema/open.ts';
import { hosts } from '../../store/schema/schema.ts';
import { transactBeside } from '../../store/transact.ts';
import { needsPostgres } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { newCluster, soon } from './testing/cluster.ts';
import { WakeupRelay } from './wakeup-relay.ts';

// Longer than a test may take, so only a wake-up or a release can end a poll.
beforeAll(() => {
  const usual = { ...defaultRules };
  Object.assign(defaultRules, { heartbeatMs: 600_000, leaseMs: 1_800_000 });
  return () => Object.assign(defaultRules, usual);
});

async function twoProcesses() {
  const cluster = await newCluster();
  const [a, b] = await Promise.all([cluster.start(), cluster.start()]);
  return { ...cluster, a, b };
}

describe('several processes', needsPostgres(), () => {
  test('that start together make one schema and one demo bag, and share sessions', async () => {
    const { start } = await newCluster();
    const [a, b, c] = await Promise.all([1, 2, 3].map(() => start({ demo: true })));
    expect(await c.world.call('/bags')).toHaveLength(1);

    const administrator = { token: null, headers: await a.world.signIn() };
    const { browser } = await enrol(a.world, 'ada', 'main', 'member');
    // A cookie is named for its port, which behind a proxy is the same for all.
    for (const { headers } of [administrator, browser]) {
      const [name] = (await b.world.signIn()).cookie.split('=');
      const cookie = headers.cookie.replace(/^[^=]+/, name);
      expect(await b.world.call('/bags', { token: null, headers: { cookie } })).toHaveLength(1);
    }
    expect([a, b, c].flatMap(({ lines }) => lines).filter((l) => l.level === 'error')).toEqual([]);
  });

  test('wake a poll for work, and for a revocation, that came through another', async () => {
    const { a, b } = await twoProcesses();
    const host = await a.world.host();
    const waiting = host.sync([], true);
    await a.holdsPolls(1);
    const bag = await b.world.submit(numbered(1));
    const [{ attemptId }] = (await waiting).leases;

    const working = host.sync([], true);
    await a.holdsPolls(1);
    await b.world.act(bag, 'cancel');
    expect((await working).revoked).toEqual([attemptId]);
  });

  test('say nothing to each other while a bag drains', async () => {
    const { a, b } = await twoProcesses();
    const bag = await b.world.submit(numbered(50), { policy: 'wq' });
    const host = await a.world.host();
    await host.sync();
    while (host.held.length > 0) await host.finish();
    expect((await b.world.status(bag)).state).toBe('done');
    expect(await a.metric('wakeups_total{direction="sent"}')).toBe(0);
    expect(await b.metric('wakeups_total{direction="sent"}')).toBe(1);
  });

  test('catch up on what they missed while their listener was dropped', async () => {
    const { start, direct } = await newCluster();
    const a = await start();
    const waiting = (await a.world.host()).sync([], true);
    await a.holdsPolls(1);
    // It has no relay, so this wake-up is lost.
    await direct.submit(numbered(1));
    const dropListener = sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and query ilike 'listen %'`;
    expect(await rowsOf(direct.backend.db, dropListener)).toHaveLength(1);
    expect((await waiting).leases).toHaveLength(1);
    expect(a.lines.map((line) => line.msg)).toContain('hearing the other processes again');
  });

  test('gather a burst of wake-ups into few messages, which Postgres takes', async () => {
    const { start, direct, dataDir, databaseUrl } = await newCluster();
    await start();
    const { notifier, close } = await connect(dataDir, databaseUrl);
    onTestFinished(close);
    const heard: Wakeups[] = [];
    const parking = Object.assign(new Parking(), { wakeHere: (w: Wakeups) => heard.push(w) });
    for (const backend of [direct.backend, { ...direct.backend, parking }]) {
      await new WakeupRelay(backend, notifier).start();
    }
    const ids = Array.from({ length: 2_000 }, (_, n) => 2 ** 31 - 1 - n);
    for (const id of ids) direct.backend.parking.wake({ hostIds: new Set([id]), offers: 1 });
    await soon(() => expect(heard.flatMap(({ hostIds }) => [...hostIds])).toEqual(ids));
    expect(heard.map(({ offers }) => offers)).toEqual([1, 1_999, 0, 0]);
  });

  test('take a dropped poll for a closed tab only if no other has heard from the host', async () => {
    const { a, b, direct } = await twoProcesses();
    const [moved, closed] = [await a.world.host(), await a.world.host()];
    for (const host of [moved, closed]) {
      const dropping = new AbortController();
      const call = { json: host.requestFor([], true), token: host.token, signal: dropping.signal };
      a.world.request('/host/sync', call).catch(() => {});
      await a.holdsPolls(1);
      dropping.abort();
      await a.holdsPolls(0);
      if (host === moved)
        await b.world.call('/host/sync', { json: host.requestFor(), token: host.token });
    }
    await soon(async () => {
      const rows = await direct.backend.db.select().from(hosts).orderBy(hosts.id);
      expect(rows.map((host) => host.leaving || !host.leaseUntil)).toEqual([false, true]);
    });
  });

  test('go on when one hangs in its turn', async () => {
    const { start, direct, dataDir, databaseUrl, holdTurn } = await newCluster();
    const host = await (await start()).world.host();
    await direct.submit(numbered(1));
    const hanging = await connect(dataDir, `${databaseUrl}?tabgrid.silence=200ms`);
    onTestFinished(hanging.close);
    const resume = await holdTurn({ ...direct.backend, db: hanging.db });
    expect((await host.sync()).leases).toHaveLength(1);
    await expect(resume()).rejects.toThrow();
  });

  test('end the transactions of one that is frozen, long before Postgres would', async () => {
    const { start, direct, dataDir, databaseUrl, holdTurn } = await newCluster();
    const { world, lines } = await start();
    const host = await world.host();
    await direct.submit(numbered(1));
    const frozen = await connect(dataDir, `${databaseUrl}?tabgrid.silence=1h`);
    onTestFinished(frozen.close);
    const resume = await holdTurn({ ...direct.backend, db: frozen.db });
    expect((await host.sync()).leases).toHaveLength(1);
    await soon(() => expect(lines).toContainEqual(expect.objectContaining({ transactions: 1 })));
    await expect(resume()).rejects.toThrow();
  });

  test('sync different hosts side by side, on one bag', async () => {
    const { start, direct } = await newCluster();
    const [quick, slow] = [await (await start()).world.host(), await direct.host()];
    const bag = await direct.submit(numbered(200));
    await transactBeside(direct.backend, async (store) => {
      const [row] = await store.loadRunningBags();
      await store.lockHosts([slow.id]);
      await store.loadWindow({ bag: row, queue: 'untried', limit: 50 });
      await quick.sync();
      expect(quick.indexes).toEqual([50]);
      await quick.finish();
    });
    expect((await direct.status(bag)).tasks.done).toBe(1);
  });

  test('both log it when their tokens or limits differ', async () => {
    const { start } = await newCluster();
    const a = await start();
    const b = await start({ token: 'another', limits: { tasksPerBag: 5 } });
    for (const { lines } of [a, b]) {
      const differences = expect.arrayContaining(['TABGRID_TOKEN', '--limit']);
      await soon(() => expect(lines).toContainEqual(expect.objectContaining({ differences })));
    }
  });

  test("refuse to start on a newer release's tables", async () => {
    const { start, direct } = await newCluster();
    await start();
    await direct.backend.db.execute(
      sql`insert into drizzle.__drizzle_migrations (hash) values ('')`,
    );
    await expect(start()).rejects.toThrow('a newer release of Tabgrid');
  });

  test('one that stops fails its health check, releases its polls and finishes its commit', async () => {
    const { start, direct, holdTurn, lockIsAwaited } = await newCluster();
    const a = await start({ drainMs: 1_500 });
    const bag = await a.world.submit(numbered(1), { policy: 'wq' });
    const [worker, idler] = [await a.world.host(), await a.world.host()];
    const [lease] = (await worker.sync()).leases;
    const poll = idler.sync([], true);
    await a.holdsPolls(1);
    const endTurn = await holdTurn();
    const report = worker.sync([result(lease)]);
    await lockIsAwaited();
    expect((await a.request('/healthz')).status).toBe(200);

    const stopped = a.stop().then(() => 'stopped');
    expect((await a.request('/healthz')).status).toBe(503);
    expect((await poll).leases).toEqual([]);
    await expect(a.request('/healthz')).rejects.toThrow();
    expect(await Promise.race([stopped, sleep(100, 'waiting')])).toBe('waiting');

    await endTurn();
    expect((await report).acknowledged).toEqual([lease.attemptId]);
    await stopped;
    expect(a.lines.at(-1)).toMatchObject({ msg: 'stopped', requestsCutOff: 0 });
    expect(await direct.results(bag)).toMatchObject([{ output: 0 }]);
  });
});
