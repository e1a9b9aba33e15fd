import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadLines, openNewBag, submitBag, taskCount, textFile } from './testing/dashboard.ts';
import { test as base, expect } from './testing/fixtures.ts';

const squares = 'export default async ({ n }) => ({ square: n * n });';
const exact = { exact: true };

const test = base.extend({
  // The server is named so that it outlives this check. The page would log its going as an error.
  page: async ({ page, server: _server }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    // The browser itself logs each request that a test means to be refused.
    const refused = /^Failed to load resource: .*(status of 40[014]|ERR_INTERNET_DISCONNECTED)/;
    expect(errors.filter((error) => !refused.test(error))).toEqual([]);
  },
});

test('the link signs in and leaves the address, and signing out lasts', async ({
  page,
  server,
}) => {
  await page.goto(server.signInLink);
  await expect(page.getByText('No bags yet')).toBeVisible();
  await expect(page).toHaveURL(`${server.url}/dashboard`);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.goto(`${server.url}/dashboard/hosts`);
  await page.getByLabel('Token').fill('not the token');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/token/i);

  await page.getByLabel('Token').fill(server.token);
  await page.keyboard.press('Enter');
  await expect(page.getByText('No hosts yet')).toBeVisible();
});

test('a grid bag pauses, runs, shows its results and downloads them', async ({
  page,
  server,
  volunteer,
}) => {
  const app = `export default async ({ n }, task) => ({ product: n * (await task.file('k'))[0] });`;
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', exact).setInputFiles(textFile('times.js', app));
  await page.getByLabel('Data files').setInputFiles(textFile('k', 'd')); // The byte 100.
  await page.getByLabel('Write a grid').check();
  await page.getByLabel('Grid', exact).fill('n=-1..1\n\nunit=m,s\n');
  await page.getByLabel('Scheduling policy').selectOption('wq');
  await page.getByLabel('Verification').selectOption('none');
  const bagId = await submitBag(page);

  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  expect(await server.status(bagId)).toMatchObject({
    state: 'paused',
    policy: 'wq',
    verify: 'none',
  });
  await volunteer();
  await page.getByRole('button', { name: 'Resume' }).click();

  const rows = page.getByRole('table', { name: 'Results' }).locator('tbody tr');
  await expect(rows).toHaveCount(6);
  await expect(rows.first().getByRole('cell')).toHaveText(['-1', 'm', '-100']);
  const csv = await downloadLines(page, 'CSV');
  expect(csv).toHaveLength(7);
  expect(csv[1]).toContain('-1,m,-100');
  const last = JSON.parse((await downloadLines(page, 'JSON Lines'))[5]);
  expect(last).toEqual({ index: 5, input: { n: 1, unit: 's' }, output: { product: 100 } });
  await page.getByLabel('With provenance').check();
  expect((await downloadLines(page, 'CSV'))[0]).toContain('provenance.appHash');

  await page.getByRole('textbox', { name: 'Value' }).fill('1');
  await page.getByRole('button', { name: 'Add filter' }).click();
  await expect(rows.getByRole('rowheader')).toHaveText(['4', '5']);
  await expect(page.getByRole('figure', { name: 'Plot' }).locator('.chart circle')).toHaveCount(2);

  await page.getByRole('link', { name: 'Hosts' }).click();
  const host = page.getByRole('table', { name: 'Hosts' }).locator('tbody tr');
  // Its results, and its credit.
  await expect(host.getByRole('cell', { name: '6', exact: true })).toHaveCount(2);
});

test('a bad row is refused by row and column, and the form can be mended', async ({
  page,
  server,
  folder,
}) => {
  const table = join(folder, 'rows.csv');
  writeFileSync(table, 'n,cost\n1,1\n2,3.1\n3,3.10\n');
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', exact).setInputFiles(textFile('squares.js', squares));
  await page.getByLabel('Table', exact).setInputFiles(table);
  await page.getByLabel('Name').fill('Mended');
  await page.getByRole('button', { name: 'Submit bag' }).click();
  await expect(page.getByRole('alert')).toContainText(/rows\.csv.*row 4.*column.*cost/);
  expect(await server.bags()).toEqual([]);

  writeFileSync(table, 'n,cost\n1,1\n2,5\n3,1\n');
  await page.getByLabel('Table', exact).setInputFiles(table);
  const preview = page.getByRole('table', { name: 'First rows' });
  await expect(preview.getByRole('columnheader')).toHaveText(['#', 'n integer', 'cost integer']);
  await page.getByLabel('Code').fill('export default ({ n }) => ({ cube: n ** 3 });');
  await page.getByLabel('Row #').fill('2');
  await page.getByRole('button', { name: 'Try one row' }).click();
  await expect(page.getByText('{"cube":27}')).toBeVisible();
  await expect(page.getByText('Estimated time')).toContainText('a few seconds');
  await submitBag(page);
  expect(await server.bags()).toMatchObject([{ name: 'Mended', tasks: { total: 3 } }]);

  await page.getByRole('button', { name: 'Extend…' }).click();
  await page.getByLabel('Table', exact).setInputFiles(textFile('words.csv', 'ash\nelm\n'));
  await expect(page.getByText('was taken as the header')).toBeVisible();
  await page.getByRole('button', { name: 'Add rows' }).click();
  await page.getByRole('link', { name: 'Clone…' }).click();
  await submitBag(page);
  await expect(page).toHaveTitle(/Mended \(copy\)/);
  expect(await server.bags()).toMatchObject([{ tasks: { total: 4 } }, { tasks: { total: 4 } }]);
  await page.getByRole('button', { name: 'Delete…' }).click();
  await page.getByRole('button', { name: 'Delete bag' }).click();
  await expect.poll(() => server.bags()).toMatchObject([{ name: 'Mended' }]);
  await page.getByRole('button', { name: 'Bring back Mended (copy)' }).click();
  await expect(page.getByRole('link', { name: 'Mended (copy)' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Recently deleted' })).toBeHidden();
});

test('a form outlives its session', async ({ page, server }) => {
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', exact).setInputFiles(textFile('squares.js', squares));
  await page.getByLabel('Table', exact).setInputFiles(textFile('rows.csv', 'n\n1\n2\n'));
  await expect(page.getByRole('table', { name: 'First rows' })).toBeVisible();
  await page.context().clearCookies();
  await page.getByRole('button', { name: 'Submit bag' }).click();

  await page.getByLabel('Token').fill(server.token);
  await page.getByRole('button', { name: 'Use token' }).click();
  await submitBag(page);
  await expect(taskCount(page, 'Waiting')).toHaveText('2');
});

test('a session that expires behind a host’s dialog can be signed in again', async ({
  page,
  server,
}) => {
  await page.request.post(`${server.url}/api/v1/hosts`);
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Hosts' }).click();
  await page.getByRole('button', { name: 'Host 1' }).click();
  await expect(page.getByRole('dialog', { name: 'Host 1' })).toBeVisible();
  await page.context().clearCookies();

  await page.getByLabel('Token').fill(server.token);
  await page.getByRole('button', { name: 'Use token' }).click();
  await expect(page.getByRole('heading', { name: 'Hosts', exact: true })).toBeVisible();
});

test('a failed task shows its message, stack and log, and runs again on retry', async ({
  page,
  server,
  volunteer,
}) => {
  const app = `export default async function halve({ n }) {
    console.log('halving', n);
    if (n % 2) throw new RangeError(n + ' is odd');
    return n / 2;
  }`;
  const bagId = await server.submit(app, [{ n: 2 }, { n: 3 }]);
  await volunteer({ trusted: true });
  await page.goto(server.signInLink);
  await page.getByRole('list', { name: 'Bags' }).getByRole('link').click();
  const failures = page.getByRole('region', { name: 'Failed tasks' });
  await expect(failures).toContainText('3 is odd');
  await expect(failures.locator('pre')).toContainText(/halve .*app\.js:3/);
  await expect(taskCount(page, 'Done')).toHaveText('1');

  await page.getByRole('button', { name: 'Retry failed tasks' }).click();
  await expect.poll(async () => (await server.story(bagId, 1)).attempts).toHaveLength(6);
  await failures.getByRole('link', { name: 'Task 1' }).click();
  const attempts = page.getByRole('region', { name: 'Attempts' }).getByRole('listitem');
  await expect(attempts).toHaveCount(6);
  await expect(attempts.first()).toContainText('halving 3');
});

test('the list says when the server is out of reach, and a bag can be cancelled', async ({
  page,
  server,
}) => {
  const bagId = await server.submit(squares, [{ n: 1 }], { name: 'Squares' });
  await page.goto(server.signInLink);
  await expect(page.getByRole('link', { name: 'Squares' })).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server');
  await page.context().setOffline(false);
  await expect(page.getByRole('alert')).toBeHidden();

  await page.getByRole('link', { name: 'Squares' }).click();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Cancel bag' }).click();
  await expect(page.getByText('Cancelled', exact)).toBeVisible();
  expect(await server.status(bagId)).toMatchObject({ state: 'cancelled' });
});
