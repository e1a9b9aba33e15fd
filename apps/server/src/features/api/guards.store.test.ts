import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered, TOKEN } from '../../testing/world.ts';

const MIB = 1024 * 1024;

/** A body of 256 MiB with no declared length, which counts how much of it was read. */
function flood() {
  const read = { bytes: 0 };
  const body = new ReadableStream({
    pull(stream) {
      read.bytes += MIB;
      if (read.bytes > 256 * MIB) stream.close();
      else stream.enqueue(new Uint8Array(MIB).fill(32));
    },
  });
  return { body, read };
}

onBothDatabases((world) => {
  test('every body is refused at its limit, not after it has been read', async () => {
    world.backend.limits.fileBytes = 4 * MIB;
    world.backend.limits.checkpointBytes = 100 * MIB;
    await world.submit(numbered(1));
    const host = await world.host();
    const [{ attemptId }] = (await host.sync()).leases;
    for (const [method, path, token, limitMib] of [
      ['POST', '/session', null, 0],
      ['POST', '/files', TOKEN, 4],
      ['POST', '/bags', TOKEN, 32],
      ['POST', '/host/sync', host.token, 11],
      ['PUT', `/host/attempts/${attemptId}/checkpoint?step=1`, host.token, 16],
      ['PUT', `/host/attempts/${attemptId}/checkpoint-changes?step=2&since=1`, host.token, 16],
    ] as const) {
      for (const length of [{}, { 'content-length': String(256 * MIB) }]) {
        const { body, read } = flood();
        const headers = { 'content-type': 'application/json', ...length };
        expect((await world.request(path, { method, token, body, headers })).status, path).toBe(
          413,
        );
        expect(read.bytes, path).toBeLessThanOrEqual(
          ('content-length' in length ? 2 : limitMib + 3) * MIB,
        );
      }
    }
  });

  test('a log is cut at its limit', async () => {
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    await host.sync();
    await host.finish(({ attemptId }) => ({
      attemptId,
      outcome: 'result',
      output: '1',
      computeMs: 1,
      log: 'x'.repeat(MIB),
    }));
    expect((await world.story(bag, 0)).attempts[0].log).toHaveLength(64 * 1024);
  });

  test('new hosts are limited by network, whatever a visitor adds to the forwarding header', async () => {
    world.backend.limits.newHostsPerHour = 2;
    const register = (from: string) =>
      world.request('/hosts', {
        method: 'POST',
        token: null,
        headers: { 'x-forwarded-for': from },
      });
    for (const from of ['192.0.2.1', '192.0.2.2']) expect((await register(from)).status).toBe(201);
    const refused = await register('203.0.113.9, 192.0.2.3');
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await refused.text()).toContain('newHostsPerHour');
    expect((await register('198.51.100.1')).status).toBe(201);
  });

  test.for(['/', '/p/main', '/dashboard', '/dashboard/bags/1'])(
    '%s runs only its own scripts, and cannot be framed',
    async (path) => {
      const policy = (await world.app.request(path)).headers.get('content-security-policy');
      expect(policy).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
      expect(policy).not.toContain('unsafe');
    },
  );

  test('only the sandbox can be framed by any site', async () => {
    const framed = [];
    for (const path of ['/', '/p/main', '/embed', '/sandbox.html', '/api/v1/project']) {
      const { headers } = await world.app.request(path);
      const policy = headers.get('content-security-policy') ?? '';
      if (!headers.has('x-frame-options') && !policy.includes('frame-ancestors')) framed.push(path);
    }
    expect(framed).toEqual(['/sandbox.html']);
  });
});
