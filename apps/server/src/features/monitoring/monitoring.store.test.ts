import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { createApp } from '../../main/app.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered, TOKEN } from '../../testing/world.ts';
import { enrol } from '../accounts/testing/people.ts';
import type { Services } from '../api/env.ts';
import { Passes } from '../auth/passes.ts';

onBothDatabases((world) => {
  const scrape = (token: string, app = world.app) =>
    app.request('/metrics', { headers: { authorization: `Bearer ${token}` } });

  test('the metrics count the work, and name routes rather than paths', async () => {
    const bag = await world.submit(numbered(10), { policy: 'wq' });
    const host = await world.host({ cores: 2 });
    const first = (await host.sync()).leases.length;
    const second = (await host.finish()).leases.length;
    await world.status(bag);
    await world.request('/no/such/path');

    const lines = (await (await scrape(TOKEN)).text()).split('\n');
    for (const line of [
      `leases_total ${first + second}`,
      `reports_total ${first}`,
      'step_seconds_count 2',
      'step_wait_seconds_count 2',
      'hosts 1',
      'cores 2',
      'database_up 1',
      `tasks{state="running"} ${second}`,
      `tasks{state="waiting"} ${10 - first - second}`,
      'request_seconds_count{method="POST",route="/api/v1/host/sync",status="200"} 2',
      'request_seconds_count{method="GET",route="/api/v1/bags/:id",status="200"} 1',
      'request_seconds_count{method="GET",route="/*",status="404"} 1',
    ]) {
      expect(lines).toContain(`tabgrid_${line}`);
    }
  });

  test("they open to the administrator's token and to their own, which opens nothing else", async () => {
    const { backend } = world;
    const services = { backend, passes: new Passes(backend, TOKEN), metricsToken: 'for-scrapes' };
    const app = createApp(services as Services);
    const owner = await enrol(world, 'ada', 'main', 'owner');
    for (const token of ['', owner.token, (await world.host()).token]) {
      expect((await scrape(token, app)).status).toBe(401);
      expect((await scrape(token)).status).toBe(401);
    }
    expect((await scrape('for-scrapes', app)).status).toBe(200);
    const headers = { authorization: 'Bearer for-scrapes' };
    expect((await app.request('/api/v1/bags', { headers })).status).toBe(401);
  });

  test("the fullest log has each request and a failure's cause, but no token and no one's data", async () => {
    let text = '';
    const log = createLog('debug', { write: (line) => (text += line) });
    Object.assign(world.backend, { log });
    await world.submit([{ n: 1, note: 'private input' }], { name: 'private name' });
    await world.request('/projects/private-slug?private=query');
    const host = await world.host();
    const [{ attemptId }] = (await host.sync()).leases;

    const { db } = world.backend;
    await db.execute(sql`alter table reports add constraint refuses check (false)`);
    const report = { attemptId, computeMs: 1, outcome: 'result', output: '"private"' } as const;
    expect((await host.sync([report])).acknowledged).toEqual([]);
    await db.execute(sql`alter table reports drop constraint refuses`);

    for (const secret of ['private', TOKEN, host.token]) expect(text).not.toContain(secret);
    const route = '/api/v1/host/sync';
    expect(
      text
        .split('\n')
        .slice(-3, -1)
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { level: 'error', withheld: [1], err: { message: expect.stringContaining('"refuses"') } },
      { level: 'debug', route, method: 'POST', status: 200, hostId: host.id },
    ]);
  });
});
