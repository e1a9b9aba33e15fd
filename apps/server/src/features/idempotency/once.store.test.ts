import { expect, test } from 'vitest';
import { newCluster } from '../../main/processes/testing/cluster.ts';
import { requestKeys } from '../../store/schema/schema.ts';
import { needsPostgres, onBothDatabases } from '../../testing/databases.ts';
import { APP, numbered } from '../../testing/world.ts';
import { enrol } from '../accounts/testing/people.ts';
import { forgetOldKeys, KEY_LIFETIME_MS } from './once.ts';

const keyed = (key, json, by = {}) => ({
  ...by,
  method: 'POST',
  json,
  headers: { ...by.headers, 'idempotency-key': key },
});
const newBag = async (world, by = {}) => ({
  app: { name: 'app.js', hash: (await world.call('/files', { body: APP, ...by })).hash },
  inputs: { rows: numbered(2) },
});
const totals = async (world) => (await world.call('/bags')).map(({ tasks }) => tasks.total);

onBothDatabases((world) => {
  test('a submit, an extend and a clone that are each sent three times are carried out once', async () => {
    for (const [path, json] of [
      ['/bags', await newBag(world)],
      ['/bags/1/extend', { inputs: { rows: numbered(3) } }],
      ['/bags/1/clone', {}],
    ]) {
      const send = () => world.call(path, keyed(path, json));
      const replies = [...(await Promise.all([send(), send()])), await send()];
      expect(new Set(replies.map(({ id, tasks }) => `${id} ${tasks.total}`)).size).toBe(1);
    }
    expect(await totals(world)).toEqual([5, 5]);
  });

  test('a repeat gets the same project, token, link or key, and the database holds none of them', async () => {
    const ada = await enrol(world, 'ada', 'main', 'owner');
    const secrets = [];
    for (const [path, json, by] of [
      ['/projects', { slug: 'second' }],
      ['/account/tokens', { name: 'desk' }, ada.browser],
      ['/projects/main/invitations', { email: 'bo@example.org' }],
      [`/accounts/${ada.email}/reset`],
      ['/peers', { name: 'north', url: 'http://127.0.0.1:1' }],
      ['/peers/north/key'],
    ]) {
      const first = await world.call(path, keyed(path, json, by));
      expect(await world.call(path, keyed(path, json, by))).toEqual(first);
      secrets.push(first.token ?? first.code ?? first.key ?? first.slug);
    }
    expect(await world.call('/account/tokens', ada.browser)).toHaveLength(2);
    for (const { sealed } of await world.backend.db.select().from(requestKeys)) {
      for (const secret of secrets)
        expect(sealed + Buffer.from(sealed, 'base64')).not.toContain(secret);
    }
  });

  test("a key is its caller's own, fits one request, and lasts a week", async () => {
    const json = await newBag(world);
    await world.call('/bags', keyed('k', json));
    await expect(world.call('/bags', keyed('k', { ...json, name: 'b' }))).rejects.toThrow(/^409/);
    await expect(world.call('/bags', keyed('k'.repeat(256), json))).rejects.toThrow(/^400/);
    const by = { token: (await enrol(world, 'ada', 'main', 'member')).token };
    expect((await world.call('/bags', keyed('k', await newBag(world, by), by))).id).toBe(2);
    for (const [passMs, id] of [
      [KEY_LIFETIME_MS, 1],
      [1, 3],
    ]) {
      world.now += passMs;
      await forgetOldKeys(world.backend);
      expect((await world.call('/bags', keyed('k', json))).id).toBe(id);
    }
  });

  test('a request that was refused may be sent again with its key', async () => {
    const bag = await world.submit(numbered(1));
    const extend = () => world.call(`/bags/${bag}/extend`, keyed('k', { inputs: { rows: [1] } }));
    await world.act(bag, 'cancel');
    await expect(extend()).rejects.toThrow(/cancelled/);
    await world.act(bag, 'retry');
    expect((await extend()).tasks.total).toBe(2);
  });
});

test(
  'processes that race, and one that starts later, agree on one outcome',
  needsPostgres(),
  async () => {
    const cluster = await newCluster();
    const racers = [await cluster.start(), await cluster.start()];
    const calls = [
      ['/bags', await newBag(racers[0].world)],
      ['/projects', { slug: 'second' }],
    ];
    const send = ({ world }, [path, json]) => world.call(path, keyed(path, json));
    for (const call of calls) await Promise.all(racers.map((server) => send(server, call)));
    const [{ id }] = await racers[0].world.call('/bags');
    calls.push([`/bags/${id}/extend`, { inputs: { rows: numbered(3) } }]);
    await Promise.all(racers.map((server) => send(server, calls[2])));
    await Promise.all(racers.map(({ stop }) => stop()));

    const later = await cluster.start();
    for (const call of calls) await send(later, call);
    expect(await totals(later.world)).toEqual([5]);
  },
);
