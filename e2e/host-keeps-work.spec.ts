import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, signIn, startComputing, test } from './testing/fixtures.ts';
import { status, stored, tiles } from './testing/host-page.ts';

/** Each task stays at 50% until its gate opens, then at 78%. Restored, it returns what it had saved. */
const GATED = `export default async function run(input, task) {
  if (task.restored) return task.restored;
  for (;;) await task.checkpoint(globalThis.opened ? 78 : 50, globalThis.opened ? 0.78 : 0.5);
}`;
const SAVES_FILE = `export default async function run(input, task) {
  await task.saveFile('out.bin', new Uint8Array(200_000).fill(task.index));
  return task.index;
}`;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const attemptsOf = async (server, bag, index = 0) => (await server.story(bag, index)).attempts;
const withCores = (page, value) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
    value,
  );

/** Takes every running task to 78% behind the server's back. */
async function advanceOffline(page, cores = 1) {
  await expect(tiles(page).getByText('50%')).toHaveCount(cores);
  await page.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok());
  await page.context().setOffline(true);
  for (const worker of page.workers())
    await worker.evaluate(() => {
      globalThis.opened = true;
    });
  await expect.poll(() => savedProgress(page)).toEqual(Array(cores).fill(0.78));
}

function savedProgress(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('tabgrid'));
    const saved = await settled(
      database.transaction('checkpoints').objectStore('checkpoints').getAll(),
    );
    return saved.map(({ progress }) => progress);
  });
}

test('a pause while offline keeps the checkpoint, says so, and the task carries on from it', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(GATED, [{}]);
  const page = await volunteer();
  await advanceOffline(page);
  await press(page, 'Pause for an hour');
  await expect(page.getByText('Not sent yet: the progress of 1 task.')).toBeVisible();
  await page.context().setOffline(false);
  await press(page, 'Resume');
  expect(await server.finished(bag)).toMatchObject([{ output: 78 }]);
  await expect(page.getByText('Not sent yet')).toBeHidden();
  await expect.poll(() => stored(page, 'checkpoints')).toBe(0);
});

test('a pause whose sync gets through, but not its checkpoint, resumes from that checkpoint too', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(GATED, [{}]);
  const page = await volunteer();
  await advanceOffline(page);
  await page.route('**/checkpoint?*', (route) => route.abort());
  await page.context().setOffline(false);
  await press(page, 'Pause for an hour');
  await expect.poll(() => attemptsOf(server, bag)).toMatchObject([{ state: 'released' }]);
  await page.unroute('**/checkpoint?*');
  await press(page, 'Resume');
  expect(await server.finished(bag)).toMatchObject([{ output: 78 }]);
});

test('after Stop while offline, a later visit sends the checkpoint without computing', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(GATED, [{}]);
  const page = await volunteer();
  const context = page.context();
  await advanceOffline(page);
  await press(page, 'Stop');
  await expect.poll(() => stored(page, 'leases')).toBe(0);
  await page.goto('about:blank');
  await context.setOffline(false);
  await page.goto(server.url);
  await expect.poll(() => stored(page, 'checkpoints')).toBe(0);
  await expect(status(page)).toHaveText('Stopped');
  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: 78 }]);
});

test('fewer cores while offline keep the checkpoint of the task that is given back', async ({
  server,
  page,
  volunteer,
}) => {
  const bag = await server.submit(GATED, [{}, {}], { policy: 'wq' });
  await withCores(page, 2);
  await page.goto(server.url);
  await startComputing(page, 2);
  await advanceOffline(page, 2);
  await page.getByRole('slider', { name: 'Cores' }).fill('1');
  await expect(page.getByText('Not sent yet: the progress of 1 task.')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('Not sent yet')).toBeHidden();
  await volunteer();
  await expect.poll(async () => (await server.results(bag))[0]?.output).toBe(78);
});

test('closing the working tab of two while offline keeps the checkpoint', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(GATED, [{}]);
  const first = await volunteer();
  const second = await first.context().newPage();
  await second.goto(server.url);
  await expect(second.getByText('Another tab is doing the work')).toBeVisible();
  await advanceOffline(first);
  await first.close();
  await expect(second.getByText('Not sent yet: the progress of 1 task.')).toBeVisible();
  await second.context().setOffline(false);
  expect(await server.finished(bag)).toMatchObject([{ output: 78 }]);
});

test('a result whose files are unsent at Stop is delivered, and not computed again', async ({
  server,
  volunteer,
}) => {
  const page = await volunteer();
  await page.route('**/attempts/*/files/*', (route) => route.abort());
  const bag = await server.submit(SAVES_FILE, [{}]);
  await expect.poll(() => stored(page, 'deliveries')).toBe(1);
  await press(page, 'Stop');
  await expect(page.getByText('Not sent yet: 1 result.')).toBeVisible();
  await press(page, 'Start computing');
  await expect(status(page)).toHaveText('Waiting for work');
  await page.unrouteAll();
  expect(await server.finished(bag)).toMatchObject([{ output: 0 }]);
  expect(await attemptsOf(server, bag)).toHaveLength(1);
  await expect.poll(() => stored(page, 'deliveries')).toBe(0);
});

test("a proxy's 401 costs neither the identity nor a result, and the server's own starts afresh", async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(
    GATED.replace('for (;;)', 'while (!globalThis.opened)').replace(/}$/, 'return 1; }'),
    [{}],
  );
  const page = await volunteer();
  await expect(tiles(page)).toContainText('50%');
  const { authorization } = (await page.waitForRequest('**/host/sync')).headers();
  await page.route('**/api/**', (route) => route.fulfill({ status: 401, body: 'Sign in' }));
  await expect(status(page)).toHaveText('Offline');
  await page.workers()[0].evaluate(() => {
    globalThis.opened = true;
  });
  await expect(page.getByText('Not sent yet: 1 result.')).toBeVisible();
  await page.unrouteAll();
  expect(await server.finished(bag)).toMatchObject([{ output: 1 }]);
  expect(await attemptsOf(server, bag)).toHaveLength(1);
  expect(await server.hosts()).toHaveLength(1);

  await server.request('/host', { method: 'DELETE', headers: { authorization } });
  await page.waitForResponse((reply) => reply.url().endsWith('/hosts') && reply.ok());
});

test('eight uploads that do not move leave the heartbeat its connection', async ({
  server,
  page,
}) => {
  const stalled = [];
  let [moving, syncs] = [false, 0];
  // The browser's limit on connections applies only to requests that reach a socket.
  const proxy = createServer((request, response) => {
    const { method, url, headers } = request;
    const pass = () => {
      const onward = forward(`${server.url}${url}`, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      );
      request.pipe(onward).on('error', () => response.destroy());
    };
    if (url.endsWith('/host/sync')) syncs++;
    if (method === 'PUT' && !moving) stalled.push(pass);
    else pass();
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  try {
    const bag = await server.submit(SAVES_FILE, Array(8).fill({}), { policy: 'wq' });
    await withCores(page, 8);
    await signIn(page.context(), server);
    await page.goto(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
    await startComputing(page, 8);
    await expect.poll(() => stored(page, 'deliveries')).toBe(8);
    const before = syncs;
    await expect.poll(() => syncs).toBeGreaterThan(before + 1);
    moving = true;
    for (const pass of stalled) pass();
    expect(await server.finished(bag)).toHaveLength(8);
    for (let index = 0; index < 8; index++)
      expect(await attemptsOf(server, bag, index)).toHaveLength(1);
  } finally {
    proxy.close();
    proxy.closeAllConnections();
  }
});

test('a task that gets further between the deaths of its page is never blamed for them', async ({
  server,
  context,
}) => {
  const app = `export default async function run(input, task) {
    const visits = (task.restored ?? 0) + 1;
    while (visits < 4) await task.checkpoint(visits, visits / 4);
    return visits;
  }`;
  const bag = await server.submit(app, [{}]);
  for (const visit of [1, 2, 3]) {
    const page = await context.newPage();
    await page.goto(server.url);
    if (visit === 1) await startComputing(page);
    await expect.poll(() => savedProgress(page)).toEqual([visit / 4]);
    const devtools = await context.newCDPSession(page);
    void devtools.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
    await page.close();
  }
  await (await context.newPage()).goto(server.url);
  expect(await server.finished(bag)).toMatchObject([{ output: 4 }]);
  expect((await attemptsOf(server, bag)).map(({ state }) => state)).not.toContain('error');
});
