import { join } from 'node:path';
import { writeFiles } from './testing/files.ts';
import { expect } from './testing/fixtures.ts';
import { stored } from './testing/host-page.ts';
import { listener, PROBE, probeUnconfined } from './testing/probe.ts';
import { reloadUntilDone } from './testing/segments.ts';
import { test as base, startComputingInWebKit } from './testing/webkit.ts';

const test = base.extend({ listener });

test('in WebKit an app reaches no network, no storage and no further thread', async ({
  webkit,
  listener,
  server,
}) => {
  await startComputingInWebKit(webkit, server.url);
  const bag = await server.submit(`export default ${PROBE}`, [{ url: listener.url }]);
  expect((await server.finished(bag))[0].output).toEqual([]);
  expect(listener.connections).toBe(0);

  expect(await probeUnconfined(webkit, listener.url)).toEqual(
    expect.arrayContaining(['fetch', 'xhr', 'importScripts', 'import', 'worker', 'indexedDB']),
  );
  expect(listener.connections).toBeGreaterThan(0);
});

test('in WebKit a scientist submits a bag and computes it through a reload', async ({
  webkit,
  folder,
  server,
}) => {
  // It can finish only by resuming.
  const app = `export default async function run({ n }, task) {
    while (!task.restored) await task.checkpoint({ cube: BigInt(n) ** 3n });
    return { cube: Number(task.restored.cube) };
  }`;
  writeFiles(folder, { 'app.js': app, 'rows.csv': 'n\n12\n' });
  await webkit.goto(server.signInLink);
  await webkit.click('New bag');
  await webkit.type('App', join(folder, 'app.js'));
  await webkit.type('Table', join(folder, 'rows.csv'));
  await webkit.click('Submit bag');
  await expect.poll(() => server.bags()).toMatchObject([{ verify: 'quorum:2' }]);

  await startComputingInWebKit(webkit, server.url);
  await reloadUntilDone(server, 1, webkit);
  expect(await server.finished(1)).toMatchObject([{ output: { cube: 1728 } }]);
  expect((await server.story(1, 0)).verification.by).toBe('trusted-host');

  await webkit.goto(`${server.url}/dashboard/bags/1`);
  await webkit.find('//td[contains(., "1728")]');
});

test('a task is handed over from Chromium to WebKit and back, with its data file', async ({
  webkit,
  server,
  volunteer,
}) => {
  // Each of its first two visits goes on until it is stopped.
  const app = `export default async function run(input, task) {
    const visits = [...(task.restored ?? []), (await task.file('data.txt')).length];
    while (visits.length < 3) await task.checkpoint(visits, visits.length / 4);
    await task.saveFile('visits.txt', new Uint8Array(visits));
    return visits;
  }`;
  const bag = await server.submit(app, [{}], { policy: 'wq', files: { 'data.txt': 'four' } });
  const states = async () => (await server.story(bag, 0)).attempts.map(({ state }) => state);

  const chromium = await volunteer();
  await expect.poll(() => stored(chromium, 'checkpoints')).toBe(1);
  await chromium.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(states).toEqual(['released']);

  await webkit.goto(server.url);
  // Only a request that outlives the page gets through.
  await webkit.evaluate(() => {
    const real = fetch;
    window.fetch = (url, init) =>
      init?.method === 'PUT' && !init.keepalive ? Promise.reject(new Error()) : real(url, init);
  });
  await webkit.click('Start computing');
  await expect.poll(() => stored(webkit, 'checkpoints')).toBe(1);
  await webkit.goto('about:blank');
  await expect.poll(states).not.toContain('leased');

  await volunteer();
  expect(await server.finished(bag)).toMatchObject([
    { output: [4, 4, 4], files: [{ name: 'visits.txt' }] },
  ]);
  const [, second, third] = (await server.story(bag, 0)).attempts;
  expect(third.handedBy).toBe(second.hostId);
  expect(second.resumedAtStep).toBeGreaterThan(0);
  expect(third.resumedAtStep).toBeGreaterThan(second.resumedAtStep);
});

test("in WebKit an app's error names its line", async ({ webkit, server }) => {
  await startComputingInWebKit(webkit, server.url);
  const app = 'export default function run() {\n  throw new Error("no good");\n}';
  const bag = await server.submit(app, [{}]);
  await expect
    .poll(async () => (await server.story(bag, 0)).attempts[0]?.error)
    .toMatchObject({ message: 'no good', stack: expect.stringContaining('app.js:2') });
});
