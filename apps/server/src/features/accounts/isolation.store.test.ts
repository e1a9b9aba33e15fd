// One project's scientist reaches nothing of another's. The routes come from the API's description,
// so a new one is tested as soon as it exists.
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { APP, numbered } from '../../testing/world.ts';
import { enrol } from './testing/people.ts';

/** Open to scientists with no bag or project in the path, so each is tested by name. */
const UNSCOPED = [
  'GET /bags',
  'GET /deleted-bags',
  'GET /hosts',
  'GET /hosts/count',
  'GET /projects',
  'POST /bags',
  'POST /reproductions',
  'POST /files',
  'POST /files/batch',
  'POST /files/missing',
  'GET /account/tokens',
  'POST /account/tokens',
  'DELETE /account/tokens/{id}',
  'PUT /account/password',
  'PATCH /account',
];
const SCOPED = /^\/(bags\/\{id\}|projects\/\{slug\})/;
const SIGNED_IN = ['account', 'submitter', 'scientist', 'owner', 'administrator'];
const nameOf = ({ method, path }) => `${method} ${path}`;

onBothDatabases((world) => {
  async function routesFor(...tags: string[]) {
    const { paths } = await world.call('/openapi.json');
    return Object.entries<object>(paths)
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, { tags }]) => ({
          method: method.toUpperCase(),
          path,
          tag: tags?.[0],
        })),
      )
      .filter(({ tag }) => tags.includes(tag));
  }

  /** The project `secret`, with a bag that has a result and a file. */
  async function secretProject() {
    await world.call('/projects', { json: { slug: 'secret', name: 'Secret work' } });
    const data = await world.upload('secret.txt', 'secret data');
    const id = await world.submit(numbered(9), {
      project: 'secret',
      name: 'secret',
      files: [data],
    });
    const host = await world.host();
    await host.sync();
    await host.finish();
    const values = { id, slug: 'secret', hash: data.hash, index: 0, action: 'cancel' };
    const send = async ({ method, path }, by, other = {}) => {
      const filled = path.replace(/\{(\w+)\}/g, (_, key) => ({ ...values, ...other })[key] ?? 'x');
      const reply = await world.request(filled, { method, ...by });
      return { route: `${method} ${path}`, status: reply.status, text: await reply.text() };
    };
    return { id, data, send };
  }

  test('every route that is served is described, and says whom it is for', async () => {
    const served = world.app.routes
      .filter(({ path }) => path.startsWith('/api/') && path !== '/api/v1/openapi.json')
      .map(({ method, path }) => `${method} ${path.slice(7).replace(/:(\w+)/g, '{$1}')}`);
    const described = await routesFor(...SIGNED_IN, 'anyone', 'host', 'peer');
    expect(new Set(served)).toEqual(new Set(described.map(nameOf)));
    const shared = described.filter(({ path }) => /^\/(pools|peers|backup)|\/pool$/.test(path));
    expect(new Set(shared.map(({ tag }) => tag))).toEqual(new Set(['administrator']));
  });

  test("every route answers another project's owner as if the bag or the project did not exist", async () => {
    const { id, send } = await secretProject();
    const before = await world.status(id);
    const ada = await enrol(world, 'ada', 'main', 'owner');
    const guarded = await routesFor(...SIGNED_IN);
    expect(guarded.length).toBeGreaterThan(30);

    for (const route of guarded) {
      for (const by of [{ token: ada.token }, ada.browser]) {
        const reply = await send(route, by, route.path.includes('tokens') ? { id: 999 } : {});
        if (route.tag === 'administrator') expect(reply).toMatchObject({ status: 403 });
        else if (SCOPED.test(route.path)) {
          const absent = await send(route, by, { id: 999, slug: 'absent' });
          expect(reply).toEqual({
            route: absent.route,
            status: 404,
            text: absent.text.replace('999', `${id}`).replace('absent', 'secret'),
          });
        } else {
          expect(UNSCOPED, 'Put it under /bags/{id} or /projects/{slug}').toContain(reply.route);
          expect(reply.text, reply.route).not.toMatch(/secret/i);
        }
      }
    }
    expect(await world.status(id)).toEqual(before);
    await expect(world.call('/projects/%00/members', ada.browser)).rejects.toThrow(/^400 slug/);
  });

  test('on every route, a viewer only reads and a member is no owner', async () => {
    const { send } = await secretProject();
    const viewer = await enrol(world, 'vera', 'secret', 'viewer');
    const member = await enrol(world, 'max', 'secret', 'member');
    const isRefused = async (route, { token }) => (await send(route, { token })).status === 403;
    const routes = await routesFor('submitter', 'scientist', 'owner');
    // A route that deletes the bag would leave the others nothing to guard.
    routes.sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
    for (const route of routes) {
      const forOwners = route.tag === 'owner';
      const name = nameOf(route);
      expect(await isRefused(route, viewer), name).toBe(forOwners || route.method !== 'GET');
      expect(await isRefused(route, member), name).toBe(forOwners);
    }
  });

  test("a hash from another project opens no file, and a bag goes only in one's own project", async () => {
    const { id, data } = await secretProject();
    await world.call('/projects', { json: { slug: 'own' } });
    const { token } = await enrol(world, 'ada', 'own', 'owner');
    const upload = async (name, body) => ({
      name,
      hash: (await world.call('/files', { body, token })).hash,
    });
    const app = await upload('app.js', APP);
    const submit = (more) =>
      world.call('/bags', { json: { app, inputs: { rows: numbered(1) }, ...more }, token });
    const missing = async () =>
      (await world.call('/files/missing', { json: { hashes: [data.hash, app.hash] }, token }))
        .missing;

    expect(await missing()).toEqual([data.hash]);
    const code = { ...data, name: 'stolen.js' };
    for (const more of [
      { app: code },
      { modules: [code] },
      { reduce: { app: code } },
      { files: [data] },
      { inputs: { file: { ...data, name: 'stolen.csv' } } },
      { fileColumns: ['n'], columnFiles: [data] },
    ]) {
      await expect(submit(more)).rejects.toThrow('has not been uploaded');
    }
    await expect(submit({ inputs: { bag: id } })).rejects.toThrow(`404 There is no bag ${id}.`);
    await expect(submit({ project: 'secret' })).rejects.toThrow('404 There is no project secret.');

    const own = await submit({});
    expect(own.project).toBe('own');
    expect((await world.request(`/bags/${own.id}/files/${data.hash}`, { token })).status).toBe(404);
    await upload('mine.txt', 'secret data');
    expect(await missing()).toEqual([]);

    const change = (json) => world.call('/projects/own', { method: 'PATCH', json, token });
    expect(await change({ runBy: 'Ada' })).toMatchObject({ runBy: 'Ada' });
    await expect(change({ tickets: 1000 })).rejects.toThrow(/^403/);
    await expect(change({ slug: 'secret' })).rejects.toThrow(/^409/);
    await change({ slug: 'renamed' });
    expect(await world.call('/bags', { token })).toMatchObject([{ project: 'renamed' }]);
  });

  test("a scientist's host is trusted only with the bags that they may run, and picks no pool", async () => {
    await world.call('/projects', { json: { slug: 'secret' } });
    await world.call('/pools/paid', { method: 'PUT', json: { price: 1 } });
    const ada = await enrol(world, 'ada', 'main', 'member');
    const bob = await enrol(world, 'bob', 'secret', 'viewer');
    const cookie = `${ada.browser.headers.cookie}; tabgrid_pool=paid`;
    const host = await world.host({ headers: { cookie } });
    async function isSettledAlone(project: string, by = host) {
      const id = await world.submit(numbered(1), { project, verify: 'adaptive' });
      await by.sync();
      await by.finish();
      const { state, attempts } = await world.story(id, 0);
      expect(attempts[0].state).toBe('finished');
      if (state !== 'done') await world.act(id, 'cancel');
      return state === 'done';
    }

    expect(await isSettledAlone('main')).toBe(true);
    expect(await isSettledAlone('secret')).toBe(false);
    const seenBy = async ({ token }) => (await world.call('/hosts', { token }))[0];
    expect(await seenBy(ada)).toMatchObject({
      trusted: false,
      trustedIn: ['main'],
      pool: 'visitors',
    });
    expect(await seenBy(bob)).toMatchObject({ trustedIn: [] });
    expect(await isSettledAlone('secret', await world.host({ headers: bob.browser.headers }))).toBe(
      false,
    );
    await world.call(`/projects/main/members/${ada.email}`, { method: 'DELETE' });
    expect(await isSettledAlone('main')).toBe(false);
  });

  test("a deadline is not judged by the times of another project's bag", async () => {
    const { id } = await secretProject();
    await world.act(id, 'cancel');
    const notices = async (project) =>
      JSON.stringify(
        (await world.status(await world.submit(numbered(1), { project, deadline: 600 }))).notices,
      );
    expect(await notices('main')).not.toContain('times of bag');
    expect(await notices('secret')).toContain(`times of bag ${id}`);
  });
});
