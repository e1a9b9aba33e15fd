import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchOptions } from './testing/browser.ts';
import { expect, signIn, test } from './testing/fixtures.ts';

// A small heap makes the crash quick, and cheap for the machine.
test.use({
  fullBrowser: true,
  launchOptions: launchOptions(['--js-flags=--max-old-space-size=128']),
  serverFlags: ['--limit', 'failedAttempts=1'],
});

test('an app that eats memory fails, and the task that shared its sandbox does not', async ({
  server,
  page,
}) => {
  const app = `export default async function run({ greedy }, task) {
    const until = Date.now() + 1500;
    while (!task.restored && (!greedy || Date.now() < until)) await task.checkpoint('saved');
    if (!greedy) return task.restored;
    const hoard = [];
    while (hoard.length < 100) hoard.push(new Array(1e6).fill(0.5));
    return 'The heap was not limited.';
  }`;
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
  });
  await signIn(page.context(), server);
  await page.goto(server.url);
  await page.getByRole('button', { name: 'Start computing' }).click();
  const bag = await server.submit(app, [{ greedy: false }, { greedy: true }], { policy: 'wq' });

  // Playwright gives a page up when one of its frames crashes, so only the server can be asked.
  expect(await server.finished(bag)).toMatchObject([
    { output: 'saved' },
    { error: { message: expect.stringContaining('out of memory') } },
  ]);
  const next = await server.submit('export default () => 1', [{}]);
  expect(await server.finished(next)).toMatchObject([{ output: 1 }]);
});

test('tabgrid host outlasts an app that eats memory, and try says what happened', async ({
  server,
  startCli,
  cli,
  folder,
}) => {
  const app =
    'export default () => { for (const hoard = []; hoard.length < 100; ) hoard.push(new Array(1e6).fill(0.5)); }';
  const script = `#!/bin/sh\nexec "${launchOptions().executablePath}" --js-flags=--max-old-space-size=128 "$@"\n`;
  writeFileSync(join(folder, 'browser'), script, { mode: 0o755 });
  writeFileSync(join(folder, 'greedy.js'), app);
  const env = { TABGRID_BROWSER: join(folder, 'browser') };

  const host = startCli(['host', server.url, '--cores', '1'], { env });
  const [failed] = await server.finished(await server.submit(app, [{}]));
  expect(failed.error.message).toContain('out of memory');
  expect(await server.finished(await server.submit('export default () => 1', [{}]))).toMatchObject([
    { output: 1 },
  ]);
  expect(await host.stop('SIGINT')).toMatchObject({ code: 0 });

  const tried = await cli(['try', 'greedy.js', '--grid', 'n=1'], { env });
  expect(tried).toMatchObject({ code: 1, stderr: expect.stringContaining('out of memory') });
});
