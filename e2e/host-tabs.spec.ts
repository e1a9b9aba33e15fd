import { launchOptions } from './testing/browser.ts';
import { expect, test } from './testing/fixtures.ts';
import { status, stored, tiles } from './testing/host-page.ts';

const LAN_NAME = 'lab-pc.test';
const UNTIL_RESTORED = `export default async function run(input, task) {
  while (!task.restored) await task.checkpoint('saved', 0.5);
  return task.restored;
}`;

test.use({ launchOptions: launchOptions([`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]) });

// Only a secure context has Web Locks, so tabs elect their leader in two different ways.
for (const [where, hostname, secure] of [
  ['on localhost', '127.0.0.1', true],
  ['over plain http on a LAN', LAN_NAME, false],
] as const) {
  test(`${where}, two tabs share one budget and the second takes over`, async ({
    server,
    volunteer,
  }) => {
    const url = Object.assign(new URL(server.url), { hostname }).href;
    const bag = await server.submit(UNTIL_RESTORED, [{}]);
    const first = await volunteer({ url });
    expect(await first.evaluate(() => isSecureContext)).toBe(secure);
    await expect.poll(() => stored(first, 'checkpoints')).toBe(1);

    const second = await first.context().newPage();
    await second.goto(url);
    await expect(second.getByText('Another tab is doing the work')).toBeVisible();
    await expect(tiles(second)).toContainText('50%');
    expect([first.workers().length, second.workers().length]).toEqual([1, 0]);
    expect(await server.hosts()).toMatchObject([{ cores: 1 }]);

    await first.close();
    expect(await server.finished(bag)).toMatchObject([{ output: 'saved' }]);
    await expect(second.getByText('Another tab is doing the work')).toBeHidden();
    expect(await server.hosts()).toHaveLength(1);
  });
}

test('Stop in a watching tab stops the one that computes', async ({ server, volunteer }) => {
  await server.submit(UNTIL_RESTORED, [{}]);
  const first = await volunteer();
  await expect.poll(() => first.workers().length).toBe(1);
  const second = await first.context().newPage();
  await second.goto(server.url);
  await second.getByRole('button', { name: 'Stop' }).click();
  await expect(status(first)).toHaveText('Stopped');
  await expect.poll(() => first.workers()).toEqual([]);
});

test('when two tabs both come to lead, one steps down', async ({ server, context }) => {
  const url = Object.assign(new URL(server.url), { hostname: LAN_NAME }).href;
  await server.submit('export default function run() { return new Promise(() => {}); }', [{}]);
  const [first, second] = [await context.newPage(), await context.newPage()];
  await first.goto(url);
  await first.getByRole('button', { name: 'Start computing' }).click();
  await expect(tiles(first)).toContainText('Task 0');

  // A leader that is paused misses the second tab's election, as a frozen tab does.
  const devtools = await context.newCDPSession(first);
  await devtools.send('Debugger.enable');
  const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
  const woken = devtools.send('Runtime.evaluate', { expression: 'debugger' });
  await paused;
  await second.goto(url);
  await expect.poll(() => second.frames().length).toBe(2);
  await devtools.send('Debugger.resume');
  await woken;

  const roles = () =>
    Promise.all(
      [first, second].map(async (page) => {
        const watching = await page.getByText('Another tab is doing the work').isVisible();
        return `${watching ? 'watches' : 'leads'} with ${page.workers().length} workers`;
      }),
    );
  await expect
    .poll(async () => (await roles()).sort())
    .toEqual(['leads with 1 workers', 'watches with 0 workers']);
});
