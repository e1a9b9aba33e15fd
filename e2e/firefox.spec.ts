import { join } from 'node:path';
import { writeFiles } from './testing/files.ts';
import { test as base, startComputingIn } from './testing/firefox.ts';
import { expect } from './testing/fixtures.ts';
import { listener, PROBE, probeUnconfined } from './testing/probe.ts';
import { reloadUntilDone } from './testing/segments.ts';

const test = base.extend({ listener });

test('in Firefox an app reaches no network, no storage and no further thread', async ({
  firefox,
  listener,
  server,
}) => {
  await startComputingIn(firefox, server.url);
  const bag = await server.submit(`export default ${PROBE}`, [{ url: listener.url }]);
  expect((await server.finished(bag))[0].output).toEqual([]);
  expect(listener.connections).toBe(0);

  expect(await probeUnconfined(firefox, listener.url)).toEqual(
    expect.arrayContaining(['fetch', 'xhr', 'importScripts', 'import', 'worker', 'indexedDB']),
  );
  expect(listener.connections).toBeGreaterThan(0);
});

test('in Firefox a scientist submits a bag and computes it, throttled, through a reload', async ({
  firefox,
  folder,
  server,
}) => {
  // It can finish only by resuming.
  const app = `export default async function run({ n }, task) {
    while (!task.restored) await task.checkpoint({ cube: BigInt(n) ** 3n });
    return { cube: Number(task.restored.cube) };
  }`;
  writeFiles(folder, { 'app.js': app, 'rows.csv': 'n\n12\n' });
  await firefox.goto(server.signInLink);
  await firefox.locator('a::-p-text(New bag)').click();
  for (const [label, name] of Object.entries({ App: 'app.js', Table: 'rows.csv' })) {
    const input = await firefox.waitForSelector(
      `::-p-xpath(//input[@id=//label[.="${label}"]/@for])`,
    );
    await input.uploadFile(join(folder, name));
  }
  await firefox.locator('button::-p-text(Submit bag)').click();
  await expect.poll(() => server.bags()).toMatchObject([{ verify: 'quorum:2' }]);

  await startComputingIn(firefox, server.url, { throttled: true });
  await firefox.waitForSelector('input[aria-valuetext^="5"][aria-valuetext$="% of each"]');
  await reloadUntilDone(server, 1, firefox);
  expect(await server.finished(1)).toMatchObject([{ output: { cube: 1728 } }]);
  expect((await server.story(1, 0)).verification.by).toBe('trusted-host');

  await firefox.goto(`${server.url}/dashboard/bags/1`);
  await firefox.waitForSelector('td::-p-text(1728)');
});
