import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { SQUARE } from './testing/files.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { listener, PROBE } from './testing/probe.ts';
import { Server } from './testing/server.ts';

const test = base.extend({ listener });
const DEFAULT = { verify: undefined };
const numbered = (count: number) => Array.from({ length: count }, (_, n) => ({ n }));
const squares = (count: number) => numbered(count).map(({ n }) => ({ square: n * n }));

test.slow();
test.use({ serverFlags: ['--referee', '1'], fullBrowser: true });

function lieAlike(page: Page) {
  return page.route('**/host/sync', (route) => {
    const request = route.request().postDataJSON();
    for (const report of request.reports) report.output &&= '{"square":-1}';
    return route.continue({ postData: request });
  });
}

/** The living processes, each with its parent and its niceness. */
function processes() {
  const lines = execFileSync('ps', ['-eo', 'pid=,ppid=,ni=,stat='], { encoding: 'utf8' }).trim();
  const rows = lines.split('\n').map((line) => line.trim().split(/\s+/));
  return rows.filter(([, , , state]) => state[0] !== 'Z').map((row) => row.slice(0, 3).map(Number));
}

function descendantsOf(pid: number, all = processes()): number[] {
  const children = all.filter(([, parent]) => parent === pid).map(([child]) => child);
  return children.flatMap((child) => [child, ...descendantsOf(child, all)]);
}

test('one volunteer finishes a bag, and the referee does not outlive a killed server', async ({
  server,
  volunteer,
}) => {
  const pid = server.process.child.pid as number;
  await volunteer();
  const bag = await server.submit(SQUARE, numbered(20), DEFAULT);
  expect((await server.finished(bag)).map(({ output }) => output)).toEqual(squares(20));
  expect((await server.hosts()).map(({ label }) => label)).toContain('The referee');

  const own = descendantsOf(pid);
  expect(own.length).toBeGreaterThan(2);
  expect(processes().filter(([each, , nice]) => own.includes(each) && nice === 19)).not.toEqual([]);
  await server.kill();
  const left = () => processes().filter(([each]) => own.includes(each));
  await expect.poll(left, { timeout: 60_000 }).toEqual([]);
});

test('two names that lie alike get no row through, and an honest third is not blamed', async ({
  server,
  volunteer,
}) => {
  for (const liar of [await volunteer(), await volunteer()]) await lieAlike(liar);
  await expect.poll(() => server.hosts()).toHaveLength(2);
  const liars = (await server.hosts()).map(({ id }) => id);
  const bag = await server.submit(SQUARE, numbered(40), DEFAULT);
  await expect.poll(async () => (await server.hosts()).every((h) => h.results > 0)).toBe(true);
  await volunteer();

  expect((await server.finished(bag)).map(({ output }) => output)).toEqual(squares(40));
  for (const { id, owner } of await server.hosts()) {
    expect(owner).toMatchObject(liars.includes(id) ? { credit: 0 } : { strikes: 0 });
  }
});

test('one liar among four volunteers spoils none of 200 results, and earns nothing', async ({
  page,
  server,
  volunteer,
}) => {
  await lieAlike(await volunteer());
  await expect.poll(() => server.hosts()).toHaveLength(1);
  await Promise.all([volunteer(), volunteer(), volunteer()]);
  await expect.poll(() => server.hosts()).toHaveLength(4);

  const slow = `export default async ({ n }) => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    return { square: n * n };
  }`;
  const bag = await server.submit(slow, numbered(200), DEFAULT);
  expect((await server.finished(bag, 200_000)).map(({ output }) => output)).toEqual(squares(200));
  const [liar, ...honest] = (await server.hosts()).sort((a, b) => a.id - b.id);
  expect(liar.owner).toMatchObject({ standing: 'caught', credit: 0 });
  for (const { owner } of honest) expect(owner.strikes).toBe(0);

  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Hosts' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Caught' })).toHaveCount(1);
});

test("the referee's sandbox reaches no network, no storage and no further thread", async ({
  listener,
  server,
  volunteer,
}) => {
  await volunteer();
  const bag = await server.submit(`export default ${PROBE}`, [{ url: listener.url }], DEFAULT);
  await server.finished(bag);
  const { attempts } = await server.story(bag, 0);
  expect(attempts.filter(({ trusted }) => trusted)).toMatchObject([{ output: [] }]);
  expect(listener.connections).toBe(0);
});

test('with no browser, the log and the bag say what to do', async ({ folder, volunteer }) => {
  const env = { TABGRID_BROWSER: 'no-such-browser' };
  const flags = ['--referee', '1', '--data', 'lone'];
  const lone = await new Server(folder, flags, { env }).start();
  try {
    await volunteer({ url: lone.url });
    const bag = await lone.submit(SQUARE, numbered(2), DEFAULT);
    await lone.process.says(/The referee cannot run. TABGRID_BROWSER is no-such-browser/);
    await expect
      .poll(async () => (await lone.status(bag)).notices.map(({ kind }) => kind))
      .toEqual(['needs-volunteer', 'no-referee']);
  } finally {
    await lone.stop();
  }
});
