import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { bags } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';
import { enrol } from '../accounts/testing/people.ts';
import { sendAlerts } from './alerts.ts';

async function listener() {
  const hook = { url: '', status: 200, events: [] as string[] };
  const server = createServer(async (request, response) => {
    const { event, bag } = (await json(request)) as { event: string; bag?: { id: number } };
    if (hook.status === 200) hook.events.push(`${event} ${bag?.id ?? ''}`.trim());
    response.writeHead(hook.status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(hook, { url: `http://127.0.0.1:${server.address().port}/hook` });
}

onBothDatabases((world) => {
  const set = (url, token?) =>
    world.call('/projects/main/webhook', { method: 'PUT', json: { url, stallMinutes: 1 }, token });

  test('a webhook hears once of a stall, an end and a recall, and again of what it missed', async () => {
    const hook = await listener();
    await world.act(await world.submit(numbered(1)), 'cancel');
    await set(hook.url);
    const id = await world.submit(numbered(1));
    for (const ms of [0, 59_000, 2_000, 70_000]) {
      await world.pass(ms);
      await sendAlerts(world.backend);
    }
    expect(hook.events).toEqual(['test', `stalled ${id}`]);

    const host = await world.host();
    await host.sync();
    await host.finish();
    hook.status = 500;
    await sendAlerts(world.backend);
    expect((await world.call('/projects/main/webhook')).fault).toContain('500');
    hook.status = 200;
    await world.pass(10_000);
    await Promise.all([sendAlerts(world.backend), sendAlerts(world.backend)]);
    await world.backend.db.update(bags).set({ recalled: 1 }).where(eq(bags.id, id));
    await sendAlerts(world.backend);
    await sendAlerts(world.backend);
    expect(hook.events.slice(2)).toEqual([`ended ${id}`, `recalled ${id}`]);
  });

  test('only the administrator may point one at a private address', async () => {
    const hook = await listener();
    const { token } = await enrol(world, 'ada', 'main', 'owner');
    for (const url of [hook.url, hook.url.replace('127.0.0.1', 'localhost')])
      await expect(set(url, token)).rejects.toThrow('private address');
    expect(hook.events).toEqual([]);
  });
});
