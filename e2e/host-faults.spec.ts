import { expect, signIn, startComputing, test } from './testing/fixtures.ts';
import { loseWrites, status, stored, storedDeaths, tiles } from './testing/host-page.ts';

const DOUBLE = 'export default async ({ n }, task) => n * (await task.file("two"))[0]';

/** Runs a small bag with a data file on whoever is computing. */
async function expectWork(server) {
  const bag = await server.submit(DOUBLE, [{ n: 1 }, { n: 2 }], {
    files: { two: Uint8Array.of(2) },
  });
  expect(await server.finished(bag)).toMatchObject([{ output: 2 }, { output: 4 }]);
}

test('a host computes while the server is dead, and delivers when it is back', async ({
  server,
  volunteer,
}) => {
  const app = `export default async function run(input, task) {
    for (const end = Date.now() + 3000; Date.now() < end; ) await task.checkpoint(1, 0.5);
    return 'done';
  }`;
  const bag = await server.submit(app, [{}]);
  const page = await volunteer();
  await expect(tiles(page)).toContainText('50%');
  await server.kill();
  await expect(status(page)).toHaveText('Offline');
  await expect.poll(() => stored(page, 'outbox')).toBe(1);

  await server.start();
  expect(await server.finished(bag)).toMatchObject([{ output: 'done' }]);
  expect((await server.story(bag, 0)).attempts).toHaveLength(1);
});

test.describe('with one failure to a task', () => {
  test.use({ serverFlags: ['--limit', 'failedAttempts=1'] });

  test('a report that is rejected becomes an error, and holds up no other', async ({
    server,
    volunteer,
  }) => {
    const page = await volunteer({ trusted: true });
    await page.route('**/host/sync', (route) =>
      route.request().postData().includes('unwelcome')
        ? route.fulfill({ status: 413 })
        : route.continue(),
    );
    const app = 'export default (input, task) => (task.index === 5 ? "unwelcome" : task.index)';
    const results = await server.finished(await server.submit(app, Array(10).fill({})));
    expect(results.map(({ output, error }) => output ?? error.message)).toEqual(
      [...Array(10).keys()].with(5, expect.stringContaining('HTTP 413')),
    );
    await expect.poll(() => stored(page, 'outbox')).toBe(0);
  });

  test('an app that hangs or floods is stopped, and a slow one is not', async ({
    server,
    volunteer,
  }) => {
    const ways = [
      ['for (;;);', 'hung'],
      ['await new Promise(() => {})', 'hung'],
      ['for (;;) console.log("again")', 'flooded its log'],
      [
        `const post = MessagePort.prototype.postMessage;
        MessagePort.prototype.postMessage = function (message) {
          if (message) for (;;) post.call(this, { type: 'checkpoint', step: 1 });
          post.call(this, message);
        };
        Object.freeze(MessagePort.prototype);
        return 1`,
        'flooded the page',
      ],
      [
        'for (const end = Date.now() + 4000; Date.now() < end; ) await task.checkpoint(1); return 1',
      ],
    ];
    const app = `const ways = [${ways.map(([body]) => `async (task) => { ${body}; }`).join(',\n')}];
      export default (input, task) => ways[task.index](task);`;
    const page = await volunteer({ trusted: true });
    const bag = await server.submit(app, Array(ways.length).fill({}), {
      policy: 'wq',
      timeoutSeconds: 2,
    });
    expect(
      (await server.finished(bag)).map(({ output, error }) => output ?? error.message),
    ).toEqual(ways.map(([, message]) => (message ? expect.stringContaining(message) : 1)));
    await expect(status(page)).toHaveText('Waiting for work');
  });

  test('a reload is not a death, even when it loses the last writes', async ({
    server,
    volunteer,
  }) => {
    const bag = await server.submit('export default () => new Promise(() => {})', [{}]);
    const page = await volunteer({ trusted: true });
    for (let reloads = 0; reloads < 3; reloads++) {
      await expect(tiles(page)).toContainText('Task 0');
      await expect.poll(() => storedDeaths(page)).toEqual([0]);
      await loseWrites(page);
      await page.reload();
    }
    await expect(tiles(page)).toContainText('Task 0');
    expect(await server.story(bag, 0)).not.toMatchObject({ state: 'failed' });
  });

  test('an attempt that the page keeps dying with ends as an error', async ({
    server,
    context,
  }) => {
    const bag = await server.submit('export default () => new Promise(() => {})', [{}]);
    await signIn(context, server);
    for (const visit of [1, 2]) {
      const page = await context.newPage();
      await page.goto(server.url);
      if (visit === 1) await startComputing(page);
      await expect(tiles(page)).toContainText('Task 0');
      await expect.poll(() => storedDeaths(page)).toEqual([visit - 1]);
      const devtools = await context.newCDPSession(page);
      void devtools.send('Page.crash').catch(() => {});
      await page.waitForEvent('crash');
      await page.close();
    }
    await (await context.newPage()).goto(server.url);
    expect(await server.finished(bag)).toMatchObject([
      { error: { message: expect.stringContaining('crashed') } },
    ]);
  });
});

test('a dropped connection and evicted storage are survived, and the host stays itself', async ({
  server,
  page,
}) => {
  await page.addInitScript(() => {
    const real = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...args) {
      if (args[1] === 'readwrite') window.connection = this;
      return real.apply(this, args);
    };
  });
  await page.goto(server.url);
  await startComputing(page);
  await expectWork(server);

  await page.evaluate(() => {
    window.dropped = window.connection;
    window.dropped.close();
  });
  await expectWork(server);
  expect(await page.evaluate(() => window.connection === window.dropped)).toBe(false);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: server.url, storageTypes: 'all' });
  await expectWork(server);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => stored(page, 'identity')).toBe(1);
  await page.reload();
  await expectWork(server);
  expect(await server.hosts()).toHaveLength(1);
});

test('a full quota sheds the cached files, and results still arrive', async ({ server, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: server.url, quotaSize: 2e6 });
  await page.goto(server.url);
  await startComputing(page);
  await expectWork(server);
  expect(await stored(page, 'files')).toBe(2);

  const app = `export default async function run(input, task) {
    const state = new Uint8Array(4e6).map(() => 256 * task.random());
    for (const end = Date.now() + 1500; Date.now() < end; ) await task.checkpoint(state);
    return 'done';
  }`;
  expect(await server.finished(await server.submit(app, [{}]))).toMatchObject([{ output: 'done' }]);
  await expect.poll(() => stored(page, 'files')).toBe(0);
  await expectWork(server);
});

test('a browser with no IndexedDB computes from memory', async ({ server, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(server.url);
  await startComputing(page);
  await expectWork(server);
});
