import { expect, test } from 'vitest';
import { hosts, passes } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered, TOKEN } from '../../testing/world.ts';
import { Passes } from './passes.ts';

const OPEN = [
  'get /peer-names',
  'get /session',
  'post /session',
  'delete /session',
  'get /project',
  'get /policies',
  'get /leaderboard',
  'post /hosts',
  'post /account-links/read',
  'post /account-links/use',
];

onBothDatabases((world) => {
  async function signIn(token = TOKEN) {
    const response = await world.request('/session', { json: { token }, token: null });
    return response.headers.get('set-cookie') ?? '';
  }
  const withCookie = (cookie: string, headers = {}) => ({
    token: null,
    headers: { cookie: cookie.split(';')[0], ...headers },
  });

  test("every documented route but the public ones refuses a stranger and the other side's token", async () => {
    const host = await world.host();
    const { paths } = await world.call('/openapi.json', { token: null });
    const guarded = Object.entries<object>(paths)
      .flatMap(([path, methods]) => Object.keys(methods).map((method) => ({ method, path })))
      .filter(({ method, path }) => !OPEN.includes(`${method} ${path}`));
    expect(guarded.length).toBeGreaterThan(10);
    for (const { method, path } of guarded) {
      for (const token of [null, 'wrong', /^\/host\b/.test(path) ? TOKEN : host.token]) {
        const { status } = await world.request(path.replace(/\{\w+\}/g, '1'), {
          method: method.toUpperCase(),
          token,
        });
        expect({ method, path, status }).toEqual({ method, path, status: 401 });
      }
    }
  });

  test('a session lasts until sign-out, and its cookie is hidden from scripts and other sites', async () => {
    expect(await signIn('wrong')).toBe('');
    const cookie = await signIn();
    expect(cookie).toMatch(/HttpOnly.*SameSite=Strict/);
    expect(await world.call('/bags', withCookie(cookie))).toEqual([]);
    await world.call('/session', { method: 'DELETE', ...withCookie(cookie) });
    await expect(world.call('/bags', withCookie(cookie))).rejects.toThrow(/^401/);
  });

  test("a cookie changes nothing from another site's page", async () => {
    const path = `/bags/${await world.submit(numbered(1))}/cancel`;
    const cookie = await signIn();
    const from = (origin) =>
      world.request(path, { method: 'POST', ...withCookie(cookie, { origin }) });
    expect((await from('http://localhost:9999')).status).toBe(403);
    expect((await from('null')).status).toBe(403);
    expect((await from('https://localhost')).status).toBe(200);
  });

  test('a sign-in code ends after a day, or when the token changes', async () => {
    const code = await new Passes(world.backend, TOKEN).issue('sign-in');
    expect(await signIn(code)).not.toBe('');
    expect(await new Passes(world.backend, 'another').isValid('sign-in', code)).toBe(false);
    world.now += 24 * 3_600_000;
    expect(await signIn(code)).toBe('');
  });

  test('no secret is stored as it is', async () => {
    const secrets = [(await world.host()).token, (await signIn()).split(/[=;]/)[1], TOKEN];
    const { db } = world.backend;
    const stored = JSON.stringify([await db.select().from(hosts), await db.select().from(passes)]);
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });

  test('a host can download the files of its own tasks and no others', async () => {
    const data = await world.upload('data.txt', 'for the task');
    const other = await world.upload('other.txt', 'for nobody');
    await world.submit(numbered(1), { files: [data] });
    const host = await world.host();
    const fetch = ({ hash }) => world.request(`/host/files/${hash}`, { token: host.token });
    expect((await fetch(data)).status).toBe(404);
    await host.sync();
    expect(await (await fetch(data)).text()).toBe('for the task');
    expect((await fetch(other)).status).toBe(404);
  });
});
