import { gzipSync } from 'node:zlib';
import { expect, test } from './testing/fixtures.ts';
import { status } from './testing/host-page.ts';

// Low enough that a bomb is quick to make.
test.use({ serverFlags: ['--limit', `checkpointBytes=${2 ** 24}`] });

const TURN_MS = 20;
/** Sums 0 to turns - 1. Each turn is announced through a method that the sandbox leaves alone. */
const SUM = `export default async function run({ turns }, task) {
  let { turn, sum } = task.restored ?? { turn: 0, sum: 0 };
  while (turn < turns) {
    for (const end = performance.now() + ${TURN_MS}; performance.now() < end; );
    sum += turn++;
    console.dirxml('turn');
    await task.checkpoint({ turn, sum }, turn / turns);
  }
  return sum;
}`;
/** It can finish only from a checkpoint. Its state is `bytes` that do not compress, or zeros. */
const UNTIL_RESTORED = `export default async function run({ bytes = 0, zeros }, task) {
  if (task.restored) return task.restored.length;
  const state = new Uint8Array(bytes).map(() => (zeros ? 0 : 256 * task.random()));
  for (;;) await task.checkpoint(state, 0.5);
}`;
const CHECKPOINTS = /\/checkpoint(\?|$)/;

const uploaded = (page) =>
  page.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok());
const states = async (server, bag) =>
  (await server.story(bag, 0)).attempts.map(({ state }) => state);

test('20 s of work is finished by visitors who stay 6 s, with little done twice', async ({
  server,
  volunteer,
}) => {
  test.setTimeout(240_000);
  const turns = 20_000 / TURN_MS;
  const bag = await server.submit(SUM, [{ turns }]);
  let [turnsRun, visitors] = [0, 0];
  while ((await server.status(bag)).state !== 'done') {
    const page = await volunteer();
    visitors++;
    page.on('console', (line) => line.text() === 'turn' && turnsRun++);
    await page.waitForTimeout(6000);
    // Closing a tab lets it send a last checkpoint. Quitting the browser may not.
    await (visitors % 2 ? page.context() : page).close();
    // The next visitor comes when the task is free, so that none spends its stay waiting.
    await expect.poll(() => states(server, bag), { intervals: [100] }).not.toContain('leased');
  }

  expect(await server.results(bag)).toMatchObject([{ output: (turns * (turns - 1)) / 2 }]);
  const repeated = turnsRun / turns - 1;
  console.log(`${visitors} visitors did ${(100 * repeated).toFixed(1)}% twice`);
  expect(visitors).toBeGreaterThanOrEqual(4);
  // Below 0 only by the last few announcements of a page that was closing.
  expect(repeated).toBeGreaterThan(-0.02);
  expect(repeated).toBeLessThan(0.25);
});

test('a closing tab sends its last checkpoint, and frees its task before the lease is up', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(UNTIL_RESTORED, [{ bytes: 500_000, zeros: true }]);
  const page = await volunteer();
  // Only a request that outlives the page gets through.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = (url, init) =>
      init?.method === 'PUT' && !init.keepalive ? Promise.reject(new Error()) : real(url, init);
  });
  await expect
    .poll(async () => (await server.story(bag, 0)).attempts[0]?.computeMs)
    .toBeGreaterThan(1500);
  const closedAt = Date.now();
  await page.close();

  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: 500_000 }]);
  const [left] = (await server.story(bag, 0)).attempts;
  expect(new Date(left.endedAt).getTime() - closedAt).toBeLessThan(12_000);
});

test('a large checkpoint goes on hiding and on Stop, and a lone volunteer carries on from it', async ({
  server,
  volunteer,
}) => {
  const page = await volunteer();
  let uploads = 0;
  page.on('response', (reply) => reply.request().method() === 'PUT' && uploads++);
  // At this size the next upload in the ordinary way is further off than a poll waits.
  // The timeout keeps saves, however slow, within a quarter of it of each other.
  const bag = await server.submit(UNTIL_RESTORED, [{ bytes: 10_000_000 }], { timeoutSeconds: 10 });
  const computeMs = async () => (await server.story(bag, 0)).attempts[0].computeMs;
  const unsent = async () => {
    const before = await computeMs();
    await expect.poll(computeMs).toBeGreaterThan(before + 4000);
  };
  await expect.poll(() => uploads).toBe(1);

  await unsent();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => uploads).toBe(2);

  await unsent();
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Start computing' }).click();
  expect(await server.finished(bag)).toMatchObject([{ output: 10_000_000 }]);
  expect(uploads).toBe(3);
});

test('a frozen tab loses its task at lease expiry, and does no harm on waking', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(UNTIL_RESTORED, [{}], { policy: 'wq', timeoutSeconds: 5 });
  const frozen = await volunteer();
  await uploaded(frozen);
  const devtools = await frozen.context().newCDPSession(frozen);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');

  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: 0 }]);
  await devtools.send('Debugger.resume');
  await expect(status(frozen)).toHaveText('Waiting for work');
  await expect.poll(() => frozen.workers()).toEqual([]);
  expect(await states(server, bag)).toEqual(['lost', 'finished']);
});

test('a WQR copy starts from the checkpoint', async ({ server, volunteer }) => {
  const stalls = `export default async function run(input, task) {
    if (task.restored) return task.restored;
    for (const end = Date.now() + 1500; Date.now() < end; ) await task.checkpoint('handed over');
    await new Promise(() => {});
  }`;
  const bag = await server.submit(stalls, [{}], { policy: 'wqr' });
  await uploaded(await volunteer());
  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: 'handed over' }]);
  expect(await states(server, bag)).toEqual(['cancelled', 'finished']);
});

test('a checkpoint that is unreadable, stale or a bomb is an error that says so', async ({
  server,
  volunteer,
}) => {
  const text = '[{"step":1,"random":2,"state":1},1,[1,1,1,1]]';
  const forgeries = [
    [Buffer.from('nonsense'), 'it is unreadable'],
    [Buffer.from([1, 0, 0, 0, text.length, ...Buffer.from(text)]), 'it is at step 1, not '],
    [Buffer.concat([Buffer.of(128), gzipSync(Buffer.alloc(20e6))]), 'checkpointBytes'],
  ] as const;
  const taker = await volunteer();
  await taker.getByRole('button', { name: 'Stop' }).click();
  const giver = await volunteer();
  for (const [body, why] of forgeries) {
    const upload = uploaded(giver);
    const bag = await server.submit(UNTIL_RESTORED, [{}], { policy: 'wq' });
    await upload;
    await giver.getByRole('button', { name: 'Stop' }).click();
    await taker.route(CHECKPOINTS, (route) => route.fulfill({ body }), { times: 1 });
    await taker.getByRole('button', { name: 'Start computing' }).click();
    await expect
      .poll(async () => (await server.story(bag, 0)).attempts[1]?.error?.message)
      .toMatch(new RegExp(`^The checkpoint that was handed over cannot be used: .*${why}`));
    await server.act(bag, 'cancel');
    await taker.getByRole('button', { name: 'Stop' }).click();
    await giver.getByRole('button', { name: 'Start computing' }).click();
  }
});
