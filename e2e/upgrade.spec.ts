// A real server is stopped, given another build of its pages, and started again.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { SQUARE } from './testing/files.ts';
import { test as base, expect, startComputing } from './testing/fixtures.ts';
import { status, stored } from './testing/host-page.ts';
import { Server } from './testing/server.ts';

const NEXT = '0123456789abcdef';

const test = base.extend({
  server: async ({ folder }, use) => {
    for (const name of ['bin', 'dist', 'package.json']) {
      cpSync(join(repository, name), join(folder, name), { recursive: true });
    }
    symlinkSync(join(repository, 'node_modules'), join(folder, 'node_modules'));
    const program = [process.execPath, join(folder, 'bin/tabgrid.js')];
    const server = await new Server(folder, [], { program }).start();
    await use(server);
    await server.kill();
  },
  upgrade: ({ folder, server }, use) =>
    use(async () => {
      await server.stop();
      const path = (name) => join(folder, 'dist/web', name);
      const last = readFileSync(path('release.txt'), 'utf8');
      for (const name of ['index.html', 'embed.html', 'release.txt']) {
        writeFileSync(path(name), readFileSync(path(name), 'utf8').replace(last, NEXT));
      }
      await server.start();
    }),
});

const release = (page) => page.locator('meta[name=tabgrid-release]');

test('every tab reloads after an upgrade, and the task carries on from its checkpoint', async ({
  server,
  upgrade,
  volunteer,
}) => {
  const app = `export default async function run(input, task) {
    while (!task.restored) await task.checkpoint('saved');
    return task.restored;
  }`;
  const bag = await server.submit(app, [{}]);
  const leader = await volunteer();
  await expect.poll(() => stored(leader, 'checkpoints')).toBe(1);
  const mirror = await leader.context().newPage();
  await mirror.goto(server.url);
  await expect(status(mirror)).toHaveText('Computing');

  await upgrade();
  for (const page of [leader, mirror]) await expect(release(page)).toHaveAttribute('content', NEXT);
  expect(await server.finished(bag)).toMatchObject([{ output: 'saved' }]);
  expect(await server.hosts()).toHaveLength(1);
});

test('a task with no checkpoint is finished before the reload, and no other is begun', async ({
  server,
  upgrade,
  page,
}) => {
  // It waits for a file that the test holds back.
  const app = `export default async (input, task) => (await task.file('gate.txt')).length`;
  const bag = await server.submit(app, [{}], { files: { 'gate.txt': 'open' } });
  const { hash } = await server.upload('gate.txt', 'open');
  await page.goto(server.url);
  await page.evaluate((gated) => {
    const real = fetch;
    const opened = new Promise((resolve) => addEventListener('open-gate', resolve));
    window.fetch = async (url, init) => {
      if (String(url).includes(gated)) await opened;
      return real(url, init);
    };
  }, hash);
  await startComputing(page, 2);
  await expect(status(page)).toHaveText('Computing');

  const drains = page.waitForRequest((request) => request.postData()?.includes('"draining":true'));
  await upgrade();
  await drains;
  const next = await server.submit(SQUARE, [{ n: 3 }]);
  await expect(release(page)).not.toHaveAttribute('content', NEXT);
  expect(await server.results(next)).toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event('open-gate')));
  await expect(release(page)).toHaveAttribute('content', NEXT);
  expect(await server.finished(bag)).toMatchObject([{ output: 4 }]);
  expect(await server.finished(next)).toMatchObject([{ output: { square: 9 } }]);
});

test('a page that cannot store its work stops, and asks to be reloaded', async ({
  server,
  upgrade,
  page,
}) => {
  await page.addInitScript('IDBFactory.prototype.open = () => { throw new Error("denied") }');
  await page.goto(server.url);
  await startComputing(page);
  await expect(status(page)).toHaveText('Waiting for work');
  await upgrade();
  await expect(page.getByRole('alert')).toHaveText(/has been upgraded/);
  await expect.poll(() => server.hosts()).toMatchObject([{ present: false }]);
  await expect(release(page)).not.toHaveAttribute('content', NEXT);
});
