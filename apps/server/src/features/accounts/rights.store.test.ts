import { expect, test } from 'vitest';
import { attempts, vouches } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { browserOf, enrol, invite, PASSWORD, signIn } from './testing/people.ts';

const NEW_PASSWORD = 'the second password';
const DELETE = { method: 'DELETE' };

onBothDatabases((world) => {
  const isIn = async (by) => (await world.call('/session', by)).signedIn;
  const use = (json) => world.request('/account-links/use', { json, token: null });
  const resetCode = async (email) =>
    (await world.call(`/accounts/${email}/reset`, { method: 'POST' })).code;
  const byToken = async (token) =>
    browserOf(await world.request('/session', { json: { token }, token: null }));
  const changePassword = (browser, current = PASSWORD) =>
    world.request('/account/password', {
      method: 'PUT',
      json: { current, password: NEW_PASSWORD },
      ...browser,
    });
  const member = (email) => `/projects/main/members/${email}`;
  const setRole = (email, role) => world.call(member(email), { method: 'PUT', json: { role } });

  async function trustedBy(by, slug = 'main') {
    const host = await world.host();
    const path = `/projects/${slug}/hosts/${host.id}/trust`;
    await world.call(path, { method: 'PUT', json: { trusted: true }, ...by });
    return host;
  }

  /** Starts a request, and returns a function that sends its body once its guards have passed. */
  async function heldBack(path, method, json, by) {
    const bytes = new TextEncoder().encode(JSON.stringify(json));
    let stream: ReadableStream;
    const asked = new Promise<ReadableStreamDefaultController>((pull) => {
      stream = new ReadableStream({ pull }, { highWaterMark: 0 });
    });
    const headers = { ...by.headers, 'content-type': 'application/json' };
    const reply = world.request(path, { ...by, method, headers, body: stream });
    const controller = await asked;
    return async () => {
      controller.enqueue(bytes);
      controller.close();
      return (await reply).status;
    };
  }

  test.for([
    ['is taken out', (email) => world.call(member(email), DELETE)],
    ['becomes a member', (email) => setRole(email, 'member')],
    ['loses their account', (email) => world.call(`/accounts/${email}`, DELETE)],
  ] as const)('the trust that an owner granted ends when the owner %s', async ([, end]) => {
    const ada = await enrol(world, 'ada', 'main', 'owner');
    const bob = await enrol(world, 'bob', 'main', 'owner');
    const hers = await trustedBy(ada.browser);
    const others = [await trustedBy(bob.browser), await trustedBy({})];
    const bag = await world.submit(numbered(3), { verify: 'adaptive' });
    hers.cores = 3;
    await hers.sync();
    expect(hers.held).toHaveLength(3);

    await end(ada.email);
    await hers.finish((lease) => result(lease, 'wrong'));
    expect((await world.status(bag)).tasks.done).toBe(0);
    expect(await hers.status()).toMatchObject({ trustedIn: [], vouchedIn: [] });
    for (const host of others) expect(await host.status()).toMatchObject({ trustedIn: ['main'] });
  });

  test('a grant whose giver is unknown ends with any owner of its project, and of no other', async () => {
    await world.call('/projects', { json: { slug: 'other' } });
    const ada = await enrol(world, 'ada', 'main', 'owner');
    const max = await enrol(world, 'max', 'main', 'member');
    const [here, there] = [await trustedBy({}), await trustedBy({}, 'other')];
    await world.backend.db.delete(vouches);
    await world.call(member(max.email), DELETE);
    await setRole(ada.email, 'owner');
    expect((await here.status()).vouchedIn).toEqual(['main']);
    await world.call(member(ada.email), DELETE);
    expect((await here.status()).vouchedIn).toEqual([]);
    expect((await there.status()).vouchedIn).toEqual(['other']);
  });

  test.for([
    ['its account leaves the project', ({ email }) => world.call(member(email), DELETE)],
    ['its account becomes a viewer', ({ email }) => setRole(email, 'viewer')],
    ['the password changes', ({ browser }) => changePassword(browser)],
    [
      'its token is revoked',
      ({ tokenId, browser }) => world.call(`/account/tokens/${tokenId}`, { ...DELETE, ...browser }),
    ],
    ['it signs out', (_, own) => world.call('/session', { ...DELETE, ...own })],
  ] as const)('a signed-in host leaves no trusted checkpoint once %s', async ([, end]) => {
    const ada = await enrol(world, 'ada', 'main', 'member');
    const own = await byToken(ada.token);
    const host = await world.host({ headers: own.headers });
    await world.submit(numbered(1), { verify: 'adaptive' });
    await host.sync();
    const isTrusted = async (step) => {
      await host.save(host.held[0], step);
      return (await world.backend.db.select().from(attempts))[0].checkpoint.trusted;
    };
    expect(await isTrusted(1)).toBe(true);
    await end(ada, own);
    expect(await isTrusted(2)).toBe(false);
  });

  test('a held poll wins no trust back, and a colleague’s host has it again with its next sync', async () => {
    const ada = await enrol(world, 'ada', 'main', 'member');
    const bob = await enrol(world, 'bob', 'main', 'member');
    const hers = await world.host({ headers: ada.browser.headers });
    const his = await world.host({ headers: bob.browser.headers });
    await his.sync();
    world.backend.rules.heartbeatMs = 600_000;
    const poll = hers.sync([], true);
    await expect.poll(() => world.backend.parking.size, { timeout: 30_000 }).toBe(1);
    await world.call(member(ada.email), DELETE);
    await poll;
    await his.sync();
    expect([(await hers.status()).trustedIn, (await his.status()).trustedIn]).toEqual([
      [],
      ['main'],
    ]);
  });

  test('the administrator’s host is no longer trusted once it signs out', async () => {
    const headers = await world.signIn();
    const host = await world.host({ headers });
    await host.sync();
    expect((await host.status()).trusted).toBe(true);
    await world.call('/session', { ...DELETE, token: null, headers });
    expect((await host.status()).trusted).toBe(false);
  });

  test('a request that was begun as an owner grants nothing once the role has ended', async () => {
    const { email, browser } = await enrol(world, 'ada', 'main', 'owner');
    const { id } = await world.host();
    const twin = { email: 'twin@example.org', role: 'owner' };
    const late = [
      await heldBack(`/projects/main/hosts/${id}/trust`, 'PUT', { trusted: true }, browser),
      await heldBack('/projects/main/invitations', 'POST', twin, browser),
      await heldBack(member(email), 'PUT', { role: 'owner' }, browser),
    ];
    const token = await heldBack('/account/tokens', 'POST', { name: 'spare' }, browser);
    await setRole(email, 'viewer');
    for (const finish of late) expect(await finish()).toBe(403);
    expect((await world.call('/hosts'))[0].vouchedIn).toEqual([]);
    await use({ code: await resetCode(email), password: NEW_PASSWORD });
    expect(await token()).toBe(401);
  });

  test('a change of password ends sessions by token and an earlier reset link, but no token', async () => {
    const { email, token, browser } = await enrol(world, 'ada', 'main', 'member');
    const bob = await enrol(world, 'bob', 'main', 'member');
    const [hers, his] = [await byToken(token), await byToken(bob.token)];
    const [code, hisCode] = [await resetCode(email), await resetCode(bob.email)];
    expect((await changePassword(browser, 'not it')).status).toBe(400);
    expect(await isIn(hers)).toBe(true);

    expect((await changePassword(browser)).status).toBe(200);
    expect(await Promise.all([hers, his, { token }].map(isIn))).toEqual([false, true, true]);
    expect((await use({ code, password: 'a thief’s password' })).status).toBe(404);
    expect((await use({ code: hisCode, password: NEW_PASSWORD })).status).toBe(200);
  });

  test('a session by token does not hold the token, and ends on sign-out or after 30 days', async () => {
    const { token } = await enrol(world, 'ada', 'main', 'member');
    const [first, second] = [await byToken(token), await byToken(token)];
    const [name, secret] = first.headers.cookie.split('=');
    expect(await isIn({ token: secret })).toBe(false);
    expect(await isIn({ token: null, headers: { cookie: `${name}=${token}` } })).toBe(false);
    await world.call('/session', { ...DELETE, ...first });
    expect([await isIn(first), await isIn(second)]).toEqual([false, true]);
    world.now += 30 * 24 * 3_600_000;
    expect([await isIn(second), await isIn({ token })]).toEqual([false, true]);
  });

  test('a reset lifts the lockout, and ends the invitations that the old password could make', async () => {
    world.backend.limits.wrongPasswordsPerAccount = 1;
    const { email, browser } = await enrol(world, 'ada', 'main', 'owner');
    const code = await invite(world, 'thief@example.org', 'main', 'owner', browser);
    await signIn(world, email, 'wrong');
    await changePassword(browser, 'wrong');
    expect((await signIn(world, email)).status).toBe(429);
    expect((await changePassword(browser)).status).toBe(429);

    await use({ code: await resetCode(email), password: PASSWORD });
    const again = await signIn(world, email);
    expect(again.status).toBe(200);
    expect((await changePassword(browserOf(again))).status).toBe(200);
    expect((await use({ code, name: 'Thief', password: PASSWORD })).status).toBe(404);
  });
});
