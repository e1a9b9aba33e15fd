import type { Page } from '@playwright/test';
import { taskCount } from './testing/dashboard.ts';
import { SQUARE, writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';
import { status } from './testing/host-page.ts';

const DEFAULT = { verify: undefined };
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

test('one liar among four volunteers spoils none of 200 results, and earns nothing', async ({
  page,
  server,
  volunteer,
}) => {
  await tamper(await volunteer(), ({ square }) => ({ square: square + 1 }));
  await expect.poll(() => server.hosts()).toHaveLength(1);
  await Promise.all([volunteer(), volunteer(), volunteer()]);
  await expect.poll(() => server.hosts()).toHaveLength(4);

  const bag = await server.submit(SLOW_SQUARE, numbered(200), DEFAULT);
  const outputs = (await server.finished(bag)).map(({ output }) => output);
  expect(outputs).toEqual(numbered(200).map(({ n }) => ({ square: n * n })));
  const [liar, ...honest] = (await server.hosts()).sort((a, b) => a.id - b.id);
  expect(liar.owner).toMatchObject({ standing: 'caught', credit: 0 });
  for (const { owner } of honest) {
    expect(owner.strikes).toBe(0);
    expect(owner.credit).toBeGreaterThan(0);
  }

  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Hosts' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Caught' })).toHaveCount(1);
});

test('when a proven volunteer turns, the scientist is told which rows changed', async ({
  cli,
  page,
  server,
  volunteer,
}) => {
  const turncoat = await volunteer();
  const witness = await volunteer();
  await server.finished(await server.submit(SQUARE, numbered(25), { verify: 'quorum:2' }));
  await witness.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => server.get('/project')).toMatchObject({ hosts: 1 });
  await witness.context().close();

  await tamper(turncoat, () => ({ square: -1 }));
  const bag = await server.submit(SLOW_SQUARE, numbered(16), { verify: 'adaptive' });
  await expect
    .poll(() => server.status(bag))
    .toMatchObject({ notices: [{ kind: 'needs-volunteer' }] });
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

test('a poisoned checkpoint is neither accepted nor blamed on the host that continued it', async ({
  page,
  server,
  volunteer,
}) => {
  // Only a poisoned input makes it stay at its checkpoint, so the liar never reports a result.
  const app = `export default async function run(input, task) {
    const state = task.restored ?? { n: input.n };
    while (input.linger) await task.checkpoint(state, 0.5);
    return { square: state.n * state.n };
  }`;
  const liar = await volunteer();
  await liar.route('**/host/sync', async (route) => {
    const reply = await (await route.fetch()).json();
    for (const lease of reply.leases) lease.input = JSON.stringify({ n: 13, linger: true });
    await route.fulfill({ json: reply });
  });
  const uploaded = liar.waitForResponse(
    (reply) => reply.request().method() === 'PUT' && reply.ok(),
  );
  const bag = await server.submit(app, [{ n: 12 }], DEFAULT);
  await uploaded;
  await liar.unrouteAll({ behavior: 'ignoreErrors' });
  await liar.context().close();
  await expect.poll(() => server.status(bag)).toMatchObject({ tasks: { waiting: 1 } });

  await volunteer();
  await expect
    .poll(async () => (await server.story(bag, 0)).attempts[1])
    .toMatchObject({ lineage: [1, 2], output: { square: 169 } });
  await Promise.all([volunteer(), volunteer()]);

  expect(await server.finished(bag)).toMatchObject([{ output: { square: 144 } }]);
  expect((await server.story(bag, 0)).attempts[1].verdict).toBe('outvoted');
  const heir = (await server.hosts()).find(({ id }) => id === 2);
  expect(heir).toMatchObject({ failures: 0, owner: { standing: 'new', strikes: 0 } });

  await page.goto(server.signInLink);
  await page.getByRole('list', { name: 'Bags' }).getByRole('link').click();
  await page.getByRole('link', { name: 'Task 0' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Outvoted' })).toContainText(
    /Handed over at step \d.*owners 1 and 2.*"square": 169/s,
  );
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
