import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { textFile } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';

const WAIT =
  'export default ({ cost }) => new Promise((done) => setTimeout(done, 200 * cost, cost));';
/** Two cores that each do three tasks of 10 s. */
const EVEN = { tasks: { count: 6, seconds: 10 }, hosts: [{ count: 2 }], latencySeconds: 0.001 };

const row = (page: Page, policy: string) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: policy, exact: true }) });
const gantt = (page: Page, policy: string) =>
  page.getByLabel(`Gantt chart of ${policy}`, { exact: true });
const upload = (page: Page, scenario: object) =>
  page.getByLabel('Upload JSON').setInputFiles(textFile('s.json', JSON.stringify(scenario)));

function consoleErrors(page: Page) {
  const errors: string[] = [];
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  return errors;
}

async function run(page: Page) {
  await page.getByRole('button', { name: 'Run simulation' }).click();
  await expect(page.getByRole('status')).toHaveText('Finished.');
}

test('the Lab compares policies on an example and on your own scenario', async ({
  page,
  server,
}) => {
  const errors = consoleErrors(page);
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Lab' }).click();
  await expect(page.getByText('Nothing simulated yet')).toBeVisible();

  await test.step('an example with faults shows them', async () => {
    await page.getByLabel('Scenario', { exact: true }).selectOption('Bad apples');
    await page.getByLabel('boinc-like').uncheck();
    await page.getByLabel('Seeds').fill('1');
    await run(page);
    await expect(page.getByRole('rowheader')).toHaveCount(3);
    await expect(page.getByLabel('Makespan against waste')).toContainText('Lower bound');
    for (const outcome of ['result', 'cancelled', 'error', 'wrong']) {
      await expect(gantt(page, 'wqr').locator(`[data-outcome=${outcome}]`)).toBeVisible();
    }
    await expect(gantt(page, 'wqr').locator('[data-outcome=left]')).toHaveCount(0);
  });

  await test.step('a faulty scenario is explained, and cannot be run', async () => {
    await page.getByText('Edit the JSON').click();
    await page.getByLabel('Scenario JSON').fill('{"tasks":');
    await expect(page.getByRole('alert')).toContainText('not JSON');
    await upload(page, { ...EVEN, hosts: [{ count: 2, fails: 3 }] });
    await expect(page.getByRole('alert')).toContainText('hosts.0.fails');
    await upload(page, { ...EVEN, tasks: { count: 2_000_000, seconds: 1 } });
    await expect(page.getByRole('alert')).toContainText('at most 1,000,000 tasks');
    await expect(page.getByRole('button', { name: 'Run simulation' })).toBeDisabled();
  });

  await test.step('a long run is cancelled, and the next one is right', async () => {
    await upload(page, { ...EVEN, tasks: { count: 1_000_000, seconds: 1000 } });
    await page.getByRole('button', { name: 'Run simulation' }).click();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('status')).toHaveText('Cancelled after 0 of 3.');
    await upload(page, EVEN);
    await expect(page.getByText('6 tasks on 2 cores')).toBeVisible();
    await run(page);
    await expect(row(page, 'wq').getByRole('cell').first()).toHaveText('30s');
    await gantt(page, 'wq').hover({ position: { x: 60, y: 10 } });
    await expect(page.getByText(/^Task \d on core 1 · 10s · result$/)).toBeVisible();
  });

  await test.step('a bag that cannot finish says so', async () => {
    await upload(page, { ...EVEN, hosts: [{ count: 1, stay: 1 }] });
    await expect(page.getByText('6 tasks on 1 core')).toBeVisible();
    await run(page);
    await expect(page.getByRole('alert')).toContainText('The bag does not finish');
  });
  expect(errors).toEqual([]);
});

test('a real bag is replayed under other policies, beside its real makespan', async ({
  page,
  server,
  volunteer,
}) => {
  const errors = consoleErrors(page);
  const costs = [1, 2, 3, 4];
  const rows = costs.map((cost) => ({ cost }));
  const bag = await server.submit(WAIT, rows, { name: 'Waiting', policy: 'psm' });
  await volunteer();
  await server.finished(bag);

  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Waiting' }).click();
  await page.getByRole('link', { name: 'Replay in the lab' }).click();
  await expect(page.getByText('4 tasks on 1 core')).toBeVisible();
  await run(page);
  await expect(page.getByText(/The real run took .* under psm/)).toBeVisible();
  await expect(gantt(page, 'psm')).toBeVisible();
  // The app waits 2 s in all, which no policy can shorten on one core.
  const makespan = await row(page, 'wq').getByRole('cell').first().innerText();
  expect(Number.parseFloat(makespan)).toBeGreaterThanOrEqual(2);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  const saved = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(saved).toEqual(await server.get(`/bags/${bag}/scenario`));
  expect(errors).toEqual([]);
});
