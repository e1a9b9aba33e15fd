import { randomUUID } from 'node:crypto';
import { GUEST_HEADER } from '@tabgrid/core';
import { expect, test, vi } from 'vitest';
import { peers } from '../../store/schema/schema.ts';
import { numbered } from '../../testing/world.ts';
import { onTwoPeers } from './testing/pair.ts';

onTwoPeers((home, away) => {
  const asGuest = (number = '1') => ({ token: home.key, headers: { [GUEST_HEADER]: number } });
  const greeting = { cores: 1, benchmark: 1, holding: [], reports: [], wait: false };

  test("a peer's key opens nothing but its statement and its guests' own attempts", async () => {
    const secret = await away.upload('secret.txt', 'unpublished');
    await away.submit(numbered(1), { files: [secret], atHome: true });
    const local = await away.host();
    const [lease] = (await local.sync()).leases;
    await local.save(lease, 1);

    for (const path of ['/bags', '/hosts', '/peers', '/bags/1/results']) {
      expect((await away.request(path, asGuest())).status, path).toBe(401);
    }
    for (const path of [
      `/host/files/${secret.hash}`,
      `/host/attempts/${lease.attemptId}/checkpoint`,
    ]) {
      expect((await away.request(path, asGuest(String(local.id)))).status, path).toBe(404);
    }
    expect((await away.request('/host/sync', { token: home.key, json: greeting })).status).toBe(
      401,
    );
    expect((await away.request('/host/sync', { ...asGuest('x'), json: greeting })).status).toBe(
      400,
    );
    expect(await away.call('/peer/statement', asGuest())).toEqual({
      wantsHosts: false,
      acceptedMs: 0,
    });
  });

  test.for(['given back while the peer is not listening', 'cancelled'])(
    "a lent host reads nothing more of a peer's task once it is %s",
    async (ending) => {
      const file = await away.upload('data.txt', 'unpublished');
      const bag = await away.submit(numbered(1), { files: [file] });
      await home.keepInTouch();
      const host = await home.helper();
      const [lease] = (await host.sync()).leases;
      const { attemptId } = lease;
      await host.save(lease, 1);
      const paths = [`attempts/${attemptId}/parents`, `attempts/${attemptId}/checkpoint`];
      const statuses = () =>
        Promise.all(
          [...paths, `files/${file.hash}`].map(
            async (path) => (await home.request(`/host/${path}`, { token: host.token })).status,
          ),
        );
      expect(await statuses()).toEqual([200, 200, 200]);

      if (ending === 'cancelled') await away.act(bag, 'cancel');
      else {
        away.intercept = ({ method }) =>
          method === 'POST' ? new Response(null, { status: 503 }) : undefined;
        await host.sync([{ attemptId, outcome: 'released' }]);
      }
      expect(await statuses()).toEqual([404, 404, 404]);
    },
  );

  test("a guest is not trusted with the scientist's cookie, nor lent back", async () => {
    await home.submit(numbered(1));
    await away.keepInTouch();
    const headers = { ...asGuest().headers, ...(await away.signIn()) };
    const json = { ...greeting, helpsPeers: true };
    expect((await away.call('/host/sync', { token: home.key, headers, json })).leases).toEqual([]);
    expect(await away.call('/hosts')).toMatchObject([{ trusted: false }]);
  });

  test('a key is stored as a hash, and ends when it is replaced or its peer removed', async () => {
    expect(JSON.stringify(await away.backend.db.select().from(peers))).not.toContain(home.key);
    expect(JSON.stringify(await home.call('/peers'))).not.toContain(home.key);
    const { key } = await away.call('/peers/Home/key', { method: 'POST' });
    expect((await home.peer()).problem).toMatch(/refused this server's key/);
    const change = { method: 'PATCH', json: { key: ` ${key}\n` } };
    expect(await home.call('/peers/Away', change)).toMatchObject({ state: 'idle' });
    await away.call('/peers/Home', { method: 'DELETE' });
    expect((await home.peer()).state).toBe('unreachable');
  });

  test('a mistaken peer is refused with the reason', async () => {
    const add = (json) => home.call('/peers', { json: { name: 'Lab', url: home.url, ...json } });
    await expect(add({ name: 'away' })).rejects.toThrow(/409 There is already a peer named/);
    await expect(add({ url: `${away.url}/dashboard` })).rejects.toThrow(/is already the peer Away/);
    await expect(add({ url: 'lab' })).rejects.toThrow(/url: expected the peer's volunteer link/);
    await expect(add({ key: away.key })).rejects.toThrow(/This server made that key/);
    await expect(add({ key: 'peer_cut' })).rejects.toThrow(/key: expected the whole key/);
    await expect(home.call('/peers/Lab', { method: 'DELETE' })).rejects.toThrow(
      /no peer named Lab/,
    );
  });

  test("a borrower's replies cannot disown a host, serve it a page or send this server elsewhere", async () => {
    await away.submit(numbered(1));
    await home.keepInTouch();
    const host = await home.helper();
    const { bags } = await host.sync();
    const download = () => home.request(`/host/files/${bags[0].app.hash}`, { token: host.token });

    away.intercept = () => new Response('<script>', { headers: { 'content-type': 'text/html' } });
    expect((await download()).headers.get('content-type')).toBe('application/octet-stream');
    away.intercept = () => new Response(null, { status: 401 });
    expect((await download()).status).toBe(503);
    home.intercept = vi.fn();
    away.intercept = () => Response.redirect(`${home.url}/healthz`);
    expect((await download()).status).toBe(503);
    expect(home.intercept).not.toHaveBeenCalled();
    away.intercept = () => Response.json({ leases: 'many' });
    expect(await host.sync()).toMatchObject({ revoked: [], leases: [] });
  });

  test("a borrower hears nothing of the host's other work, and can revoke none of it", async () => {
    await away.submit(numbered(1));
    await home.keepInTouch();
    const host = await home.helper();
    const other = randomUUID();
    let heard = '';
    away.intercept = async (request) => {
      heard += await request.text();
      return Response.json({
        acknowledged: [other],
        revoked: [other],
        leases: [],
        bags: [],
        heartbeatMs: 1,
      });
    };
    const reports = [
      { attemptId: randomUUID(), outcome: 'result', output: '"private"', computeMs: 1 },
    ];
    const reply = await host.send({ ...host.requestFor(), reports, cache: { keys: 'abcdef01' } });
    expect(reply).toMatchObject({
      revoked: [],
      acknowledged: [reports[0].attemptId],
      heartbeatMs: 2000,
    });
    expect(JSON.parse(heard)).toEqual({ ...greeting, draining: false });
  });

  test('with no peers, a willing host costs no query beyond any other host', async () => {
    await home.call('/peers/Away', { method: 'DELETE' });
    const queries = async (host) => {
      const spies = (['select', 'selectDistinct', 'transaction'] as const).map((name) =>
        vi.spyOn(home.backend.db, name),
      );
      await host.sync();
      await host.leave();
      const counts = spies.map((spy) => spy.mock.calls.length);
      vi.restoreAllMocks();
      return counts;
    };
    expect(await queries(await home.helper())).toEqual(await queries(await home.host()));
  });
});
