import type { Page } from '@playwright/test';
import { taskCount } from './testing/dashboard.ts';
import { SQUARE, writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';
import { status } from './testing/host-page.ts';

const numbered = (count: number) => Array.from({ length: count }, (_, n) => ({ n }));
const SLOW_SQUARE = `export default async ({ n }) => {
  await new Promise((resolve) => setTimeout(resolve, 30));
  return { square: n * n };
}`;

// Up to five browsers share the cores.
test.slow();

/** Rewrites each result that the page reports. */
function tamper(page: Page, change: (output) => unknown) {
  return page.route('**/host/sync', (route) => {
    const request = route.request().postDataJSON();
    for (const report of request.reports) {
      report.output &&= JSON.stringify(change(JSON.parse(report.output)));
    }
    return route.continue({ postData: request });
  });
}

test('when a proven volunteer turns, the scientist is told which rows changed', async ({
  cli,
  page,
  server,
  volunteer,
}) => {
  const turncoat = await volunteer();
  const first = await server.submit(SQUARE, numbered(25), { verify: 'quorum:2' });
  await expect.poll(() => server.hosts()).toMatchObject([{ results: 25 }]);
  const witness = await volunteer({ trusted: true });
  await server.finished(first);
  await witness.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => server.get('/project')).toMatchObject({ hosts: 1 });
  await witness.context().close();

  await tamper(turncoat, () => ({ square: -1 }));
  const bag = await server.submit(SLOW_SQUARE, numbered(16), { verify: 'adaptive' });
  await expect
    .poll(() => server.status(bag))
    .toMatchObject({ notices: [{ kind: 'needs-volunteer' }, { kind: 'no-referee' }] });
  await expect.poll(() => server.status(bag)).toMatchObject({ tasks: { running: 0 } });
  const believed = (await server.results(bag)).map(({ index }) => index);
  expect(believed).not.toEqual([]);

  await page.goto(server.signInLink);
  await page.locator(`a[href$="/bags/${bag}"]`).click();
  await page.getByRole('link', { name: 'Compute in this browser' }).click();
  const { stdout, stderr } = await cli(['results', String(bag), '--wait']);
  expect(stdout).not.toContain('-1');
  expect(stderr).toContain(`${believed.length} (index ${believed[0]}`);
  expect((await cli(['status', String(bag), '--changed'])).stdout).toBe(`${believed.join('\n')}\n`);
  const rows = page.getByRole('table', { name: 'Changed results' }).getByRole('rowheader');
  await expect(rows).toHaveText(believed.map(String));
});

test("a lone volunteer's bag says that it waits, and the command that it prints ends it", async ({
  cli,
  folder,
  page,
  server,
  startCli,
  volunteer,
}) => {
  writeFiles(folder, { 'app.js': SQUARE });
  await volunteer();
  const run = startCli(['run', 'app.js', '--grid', 'n=3']);
  const [, command] = await run.says(/another volunteer.*?\n +(node [^\n]+)\n/s);
  expect((await cli(['status', '1'])).stdout).toContain(command);
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'app.js' }).click();
  await expect(page.getByText('Waiting for another volunteer', { exact: true })).toBeVisible();
  await expect(page.getByText(`tabgrid host ${server.url}`)).toBeVisible();

  startCli([], { program: ['sh', '-c', `exec ${command}`] });
  expect(await run.finished).toMatchObject({ code: 0, stdout: expect.stringContaining('0,3,9') });
  await expect(taskCount(page, 'Done')).toHaveText('1');
});

test("the dashboard's start link starts nothing when it is followed from elsewhere", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/#start`, { waitUntil: 'networkidle' });
  await expect(status(page)).toHaveText('Stopped');
  expect(await server.hosts()).toEqual([]);
});

test('an app that always throws fails on two new volunteers', async ({ server, volunteer }) => {
  await Promise.all([volunteer(), volunteer()]);
  const app = "import { readFileSync } from 'node:fs'; export default () => readFileSync('a');";
  const bag = await server.submit(app, [{}, {}, {}], { verify: undefined });
  const error = { message: expect.stringContaining('readFileSync of node:fs') };
  expect(await server.finished(bag)).toMatchObject([{ error }, { error }, { error }]);
});
