import { expect, test } from 'vitest';
import { accountLinks, apiTokens, credentials, sessions } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { browserOf, enrol, invite, PASSWORD, signIn } from './testing/people.ts';

const DAY_MS = 24 * 3_600_000;

onBothDatabases((world) => {
  const use = (json, by = {}) => world.request('/account-links/use', { json, token: null, ...by });
  const isIn = async (by) => (await world.call('/session', by)).signedIn;

  test('an invitation makes one account, once, and only within a week', async () => {
    const late = await invite(world, 'late@example.org', 'main');
    world.now += 6 * DAY_MS;
    const code = await invite(world, ' Ada@Example.org ', 'main');
    world.now += DAY_MS;
    const form = { name: 'Ada', password: PASSWORD };
    expect((await use({ ...form, code: late })).status).toBe(404);
    expect(await (await use({ code, name: 'Ada', password: 'short' })).text()).toContain('10');

    const accepted = await use({ ...form, code });
    expect(accepted.headers.get('set-cookie')).toMatch(/HttpOnly.*SameSite=Strict/);
    expect((await world.call('/session', browserOf(accepted))).account).toEqual({
      email: 'ada@example.org',
      name: 'Ada',
      projects: [{ slug: 'main', name: 'Tabgrid', role: 'member' }],
    });
    expect((await use({ ...form, code })).status).toBe(404);

    const browser = browserOf(await signIn(world, 'ADA@example.org'));
    expect(await isIn(browser)).toBe(true);
    await world.call('/session', { method: 'DELETE', ...browser });
    expect(await isIn(browser)).toBe(false);
  });

  test('an invitation to an account that exists works only for whoever is signed in to it', async () => {
    await world.call('/projects', { json: { slug: 'other' } });
    const ada = await enrol(world, 'ada', 'main', 'owner');
    const bob = await enrol(world, 'bob', 'other', 'owner');
    const code = await invite(world, ada.email, 'other', 'viewer', bob.browser);
    for (const by of [{}, bob.browser]) {
      expect((await use({ code, name: 'x', password: 'a new password' }, by)).status).toBe(403);
    }
    const { account } = await (await use({ code }, ada.browser)).json();
    expect(account.projects.map(({ role }) => role)).toEqual(['owner', 'viewer']);
  });

  test('a project keeps an owner, and a former owner’s invitations end', async () => {
    const ada = await enrol(world, 'ada', 'main', 'owner');
    const code = await invite(world, 'twin@example.org', 'main', 'owner', ada.browser);
    const path = `/projects/main/members/${ada.email}`;
    expect((await world.request(path, { method: 'DELETE', ...ada.browser })).status).toBe(409);
    await world.call(path, { method: 'PUT', json: { role: 'viewer' } });
    expect((await use({ code, name: 'Twin', password: PASSWORD })).status).toBe(404);
    await world.call(path, { method: 'DELETE' });
    expect(await world.call('/projects', { token: ada.token })).toEqual([]);
  });

  test('a token is stored hashed, makes no others, and ends with its sessions when revoked', async () => {
    const { token, tokenId, browser } = await enrol(world, 'ada', 'main', 'member');
    const code = await invite(world, 'bob@example.org', 'main');
    const tables = [apiTokens, accountLinks, credentials, sessions];
    const stored = JSON.stringify(
      await Promise.all(tables.map((table) => world.backend.db.select().from(table))),
    );
    const cookie = decodeURIComponent(browser.headers.cookie.split('=')[1]);
    expect([token, code, PASSWORD, cookie].filter((each) => stored.includes(each))).toEqual([]);

    const host = browserOf(await world.request('/session', { json: { token }, token: null }));
    for (const by of [{ token }, host]) {
      expect(await isIn(by)).toBe(true);
      expect((await world.request('/account/tokens', { json: { name: 'x' }, ...by })).status).toBe(
        403,
      );
    }
    const now = new Date(world.now).toISOString();
    expect(await world.call('/account/tokens', browser)).toEqual([
      { id: tokenId, name: 'laptop', createdAt: now, usedAt: now },
    ]);
    await world.call(`/account/tokens/${tokenId}`, { method: 'DELETE', ...browser });
    expect([await isIn({ token }), await isIn(host)]).toEqual([false, false]);
  });

  test('a change of password ends the other sessions, and a reset the tokens too', async () => {
    const { email, token, browser } = await enrol(world, 'ada', 'main', 'member');
    const change = (current) =>
      world.request('/account/password', {
        method: 'PUT',
        json: { current, password: 'the second password' },
        ...browser,
      });
    expect((await change('not it')).status).toBe(400);
    const renewed = browserOf(await change(PASSWORD));
    expect(await Promise.all([browser, renewed, { token }].map(isIn))).toEqual([false, true, true]);

    const { code } = await world.call(`/accounts/${email}/reset`, { method: 'POST' });
    const reset = browserOf(await use({ code, password: 'the third password' }));
    expect(await Promise.all([renewed, { token }, reset].map(isIn))).toEqual([false, false, true]);
    expect((await use({ code, password: 'the fourth password' })).status).toBe(404);
    await world.call(`/accounts/${email}`, { method: 'DELETE' });
    expect(await isIn(reset)).toBe(false);
  });

  test('wrong passwords are limited by account and by network, and never shut out the administrator', async () => {
    Object.assign(world.backend.limits, {
      wrongPasswordsPerAccount: 1,
      wrongPasswordsPerNetwork: 2,
    });
    const { email } = await enrol(world, 'ada', 'main', 'member');
    const from = async (address, who, password) =>
      (await signIn(world, who, password, { 'x-forwarded-for': address })).status;
    expect(await from('192.0.2.1', email, PASSWORD)).toBe(200);
    expect(await from('192.0.2.1', email, 'wrong')).toBe(401);
    expect(await from('198.51.100.1', email.toUpperCase(), PASSWORD)).toBe(429);
    expect(await from('192.0.2.2', 'bob@example.org', 'wrong')).toBe(401);
    expect(await from('192.0.2.3', 'eve@example.org', 'wrong')).toBe(429);
    expect((await world.signIn()).cookie).not.toBe('');
  });
});
