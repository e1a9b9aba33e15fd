import { launchOptions } from './testing/browser.ts';
import { expect, test } from './testing/fixtures.ts';

// A small heap makes the crash quick, and cheap for the machine.
test.use({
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
