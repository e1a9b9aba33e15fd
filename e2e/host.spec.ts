import { expect, test } from './testing/fixtures.ts';
import { loseWrites, status, stored, tiles } from './testing/host-page.ts';

const NEVER_YIELDS = 'export default function run() { for (;;); }';
/** With no `turns` it runs until it is restored, so it can finish only by resuming. */
const WALK = `export default async function run(input, task) {
  let { turns, sum } = task.restored ?? { turns: 0n, sum: new Float64Array(1) };
  console.log(task.restored ? 'resumed' : 'started');
  while (!task.restored && Number(turns) !== input.turns) {
    sum[0] += task.random();
    await task.checkpoint({ turns: ++turns, sum });
  }
  return { turns: Number(turns), sum: sum[0], next: task.random() };
}`;

test('nothing runs or registers before Start, which lends half the cores', async ({
  page,
  server,
}) => {
  const bag = await server.submit('export default (input) => input.n * 2', [{ n: 21 }]);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 7 });
  });
  await page.goto(server.url, { waitUntil: 'networkidle' });
  expect([page.frames().length, page.workers(), await server.hosts()]).toEqual([1, [], []]);

  await page.getByRole('button', { name: 'Start computing' }).click();
  expect(await server.finished(bag)).toMatchObject([{ output: 42 }]);
  expect(await server.hosts()).toMatchObject([{ cores: 3 }]);
});

test('Stop ends an app that never yields, frees its task, and survives a reload', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(NEVER_YIELDS, [{}]);
  const page = await volunteer();
  await expect(tiles(page)).toContainText('Task 0');
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => [page.frames().length, page.workers().length]).toEqual([1, 0]);
  await expect
    .poll(() => server.story(bag, 0))
    .toMatchObject({ attempts: [{ state: 'released' }] });

  await page.reload({ waitUntil: 'networkidle' });
  await expect(status(page)).toHaveText('Stopped');
  expect(page.frames()).toHaveLength(1);
  expect((await server.story(bag, 0)).attempts).toHaveLength(1);
});

test('Stop survives a reload that loses its write to IndexedDB', async ({ volunteer }) => {
  const page = await volunteer();
  await expect(status(page)).toHaveText('Waiting for work');
  await expect.poll(() => stored(page, 'settings')).toBe(1);
  await loseWrites(page);
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.reload({ waitUntil: 'networkidle' });
  await expect(status(page)).toHaveText('Stopped');
  expect(page.frames()).toHaveLength(1);
});

test('a reload resumes the same attempt, and ends as a straight run does', async ({
  server,
  volunteer,
}) => {
  const bag = await server.submit(WALK, [{}], { seed: 1 });
  const page = await volunteer();
  await expect.poll(() => stored(page, 'checkpoints')).toBe(1);
  await page.reload();

  const [{ output }] = await server.finished(bag);
  const { attempts } = await server.story(bag, 0);
  expect(attempts).toMatchObject([{ state: 'finished', log: 'started\nresumed\n' }]);
  const straight = await server.submit(WALK, [{ turns: output.turns }], { seed: 1 });
  expect(await server.finished(straight)).toMatchObject([{ output }]);
});

test('a result outlasts a reload while the server is out of reach', async ({
  server,
  volunteer,
}) => {
  const page = await volunteer();
  await page.route('**/host/sync', (route) =>
    route.request().postDataJSON().reports.length > 0 ? route.abort() : route.continue(),
  );
  const bag = await server.submit('export default () => Math.random()', [{}]);
  const refused = await page.waitForRequest((request) =>
    /"outcome"/.test(request.postData() ?? ''),
  );
  await expect(status(page)).toHaveText('Offline');
  await expect.poll(() => stored(page, 'outbox')).toBe(1);
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto(server.url);

  const output = JSON.parse(refused.postDataJSON().reports[0].output);
  expect(await server.finished(bag)).toMatchObject([{ output }]);
  await expect.poll(() => stored(page, 'outbox')).toBe(0);
});

test('a WQR copy finishes the task of a stalled host, whose copy then stops', async ({
  server,
  volunteer,
}) => {
  const app = `export default async (input, task) => new TextDecoder().decode(await task.file('a'))`;
  const { hash } = await server.upload('a', 'done');
  const stalled = await volunteer();
  // This host keeps up its heartbeat, but its download of the data file never ends.
  await stalled.route(`**/files/${hash}`, () => {});
  const bag = await server.submit(app, [{}], { policy: 'wqr', files: { a: 'done' } });
  await expect(tiles(stalled)).toContainText('Task 0');
  await expect.poll(() => stalled.workers().length).toBe(1);

  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: 'done' }]);
  const { attempts } = await server.story(bag, 0);
  expect(attempts.map(({ state }) => state)).toEqual(['cancelled', 'finished']);
  await expect(status(stalled)).toHaveText('Waiting for work');
  await expect.poll(() => stalled.workers()).toEqual([]);
});
