import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { taskCount } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';

const BUSY =
  'export default () => { for (const end = Date.now() + 20; Date.now() < end; ); return 1; };';

test('a rented host waits for a budget, works once it is raised, and is paid', async ({
  server,
  page,
  folder,
  cli,
  startCli,
}) => {
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Pools' }).click();
  await page.getByLabel('Name').fill('Rented');
  await page.getByLabel('Price', { exact: true }).fill('36');
  await page.getByRole('button', { name: 'Add pool' }).click();
  await expect(page.getByLabel('Price of rented')).toHaveValue('36');

  startCli(['host', server.url, '--cores', '1', '--pool', 'rented']);
  writeFileSync(join(folder, 'app.js'), BUSY);
  const [submitted, priced, unknown] = await Promise.all([
    cli(['submit', 'app.js', '--grid', 'n=1..3', '--budget', '0.03', '--policy', 'nimrod-time']),
    cli(['pools', 'set', 'lab', '--price', '0.25', '--json']),
    cli(['host', server.url, '--pool', 'cloud']),
  ]);
  expect(JSON.parse(priced.stdout)).toContainEqual(expect.objectContaining({ price: 0.25 }));
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('no pool "cloud"') });
  const bag = submitted.stdout.trim();

  await page.goto(`${server.url}/dashboard/bags/${bag}`);
  await expect(page.getByText('Held by its budget')).toBeVisible();
  await page.getByLabel('New budget').fill('5');
  await page.getByRole('button', { name: 'Set budget' }).click();
  await expect(taskCount(page, 'Done')).toHaveText('3');
  await expect(taskCount(page, 'Reserved')).toHaveText('0');

  expect((await server.status(Number(bag))).spending.spent).toBeGreaterThan(0);
  expect((await cli(['budget', bag, '6'])).stderr).toMatch(/3\/3 done, 0\.\d+ of 6 spent/);
  expect(await server.hosts()).toMatchObject([{ pool: 'rented' }]);
});
