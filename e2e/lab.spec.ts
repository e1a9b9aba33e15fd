import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { textFile } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone } from './testing/page-quality.ts';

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

test('the Lab shows hand-overs, cost, lateness and peers, and keeps what was edited', async ({
  page,
  server,
}) => {
  const errors = consoleErrors(page);
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Lab' }).click();
  await page.getByLabel('Seeds').fill('1');
  const cell = async (policy: string, column: string) => {
    const columns = await page.getByRole('columnheader').allTextContents();
    return row(page, policy)
      .getByRole('cell')
      .nth(columns.indexOf(column) - 1)
      .innerText();
  };

  await test.step('work that a faster host took over is not drawn as waste', async () => {
    const hosts = [
      { count: 1, speed: 0.2 },
      { count: 1, arrives: 301, speed: 4 },
    ];
    await upload(page, { tasks: { count: 1, seconds: 100 }, hosts });
    await expect(page.getByText('1 task on 2 cores')).toBeVisible();
    await run(page);
    const width = async (outcome: string) =>
      (await gantt(page, 'wqr').locator(`[data-outcome=${outcome}]`).boundingBox())?.width ?? 0;
    await expect.poll(() => width('handed-over')).toBeGreaterThan(0);
    expect(await width('cancelled')).toBeLessThan((await width('handed-over')) / 10);
    const chart = page.getByRole('figure').filter({ has: gantt(page, 'wqr') });
    await expect(chart).toContainText(`Waste ${await cell('wqr', 'Waste')}: cancelled copy`);
  });

  const paid = {
    ...EVEN,
    hosts: [{ count: 2, pool: 'cloud' }],
    pools: { cloud: { price: 360 } },
    deadlineSeconds: 15,
  };

  await test.step('cost and lateness are shown, and policies that tie each have a name', async () => {
    await upload(page, paid);
    await expect(page.getByText('6 tasks on 2 cores, with a deadline of 15s')).toBeVisible();
    await run(page);
    const figures = ['Cost', 'Late by', 'Late tasks'].map((column) => cell('wq', column));
    expect(await Promise.all(figures)).toEqual(['6', '15s', '4']);
    await expect(page.getByRole('img', { name: 'Time past the deadline' })).toContainText('15s');
    await expectAccessible(page);
    await expectFitsPhone(page);

    const names = ['wq', 'wqr', 'wqr-psm', 'boinc-like', 'Lower bound', 'Deadline'];
    const leastGap = (chart: Element, names: string[]) => {
      const texts = [...chart.querySelectorAll('text')];
      const tops = names
        .map((name) => texts.find((text) => text.textContent?.replace(/ [\d.]+%$/, '') === name))
        .map((text) => text?.getBoundingClientRect().top ?? Number.NaN)
        .sort((a, b) => a - b);
      return Math.min(...tops.slice(1).map((top, at) => top - (tops[at] as number)));
    };
    await expect
      .poll(() => page.getByLabel('Makespan against waste').evaluate(leastGap, names))
      .toBeGreaterThan(14);
  });

  await test.step('an edit outlasts a link away, Back and a reload', async () => {
    const edited = JSON.stringify({ ...paid, tasks: { count: 7, seconds: 10 } });
    await page.getByText('Edit the JSON').click();
    await page.getByLabel('Scenario JSON').fill(edited);
    await page.getByRole('checkbox', { name: 'boinc-like' }).uncheck();
    await page.getByRole('link', { name: 'Hosts' }).click();
    await expect(page.getByRole('heading', { name: 'Hosts', exact: true })).toBeVisible();
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await expect(page.getByText('7 tasks on 2 cores')).toBeVisible();
      await expect(page.getByLabel('Scenario JSON')).toHaveValue(edited);
      await expect(page.getByLabel('boinc-like')).not.toBeChecked();
      await expect(page.getByLabel('Seeds')).toHaveValue('1');
    }
  });

  await test.step('three-labs.json shows what lending gains', async () => {
    for (const policy of ['wq', 'wqr']) await page.getByLabel(policy, { exact: true }).uncheck();
    const file = new URL('../examples/scenarios/three-labs.json', import.meta.url);
    await upload(page, JSON.parse(await readFile(file, 'utf8')));
    await expect(page.getByText('3,600 tasks on 80 cores of 3 servers')).toBeVisible();
    await run(page);
    // Alone, each lab's 20 hosts need 40 minutes for 800 tasks of a minute.
    await expect(row(page, 'lender').getByRole('cell')).toContainText([/^1[34]m/, /^40m/]);
    await expect(row(page, 'free rider').getByRole('cell')).toContainText([
      /^2[01]m/,
      /^40m/,
      'none',
    ]);
    await expect(page.getByLabel('Makespans under wqr-psm')).toContainText('free rider');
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
  await expect(page.getByText('Simulated with the same settings')).toBeVisible();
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

  await test.step('what a replay lacks is said, and so is a real run that it does not match', async () => {
    const measured = {
      ...saved.measured,
      policy: 'cost-model:5,8',
      makespan: 900,
      gaps: ['It cannot know of pauses.'],
    };
    await upload(page, { ...saved, measured });
    await expect(page.getByText('It cannot know of pauses.', { exact: true })).toBeVisible();
    await page.getByLabel(measured.policy).check();
    await run(page);
    await expect(page.getByText('The two are far apart')).toBeVisible();
  });
  expect(errors).toEqual([]);
});
