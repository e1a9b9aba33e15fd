import type { Page } from '@playwright/test';
import { downloadLines, submitBag, taskCount, textFile } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone, watchErrors } from './testing/page-quality.ts';

const MARKUP = `<marquee>${'m'.repeat(100)}</marquee>`;
const FORMULA = '=1+1';
const APP = `export default async function run({ mass, note }) {
  console.log(note);
  if (mass < 0) throw new Error(note);
  return { energy: mass * 9, [note]: note };
}`;
const TABLE = `mass;note\n1;${MARKUP}\n2;${FORMULA}\n3;${MARKUP}\n-1;${MARKUP}\n`;

async function expectSound(page: Page, name: string) {
  await test.step(name, async () => {
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expect(page.locator('marquee')).toHaveCount(0);
    await expectAccessible(page);
    await expectFitsPhone(page);
  });
}

test('a scientist goes from a function and a table to a plot, on pages that are all sound', async ({
  page,
  server,
  volunteer,
}) => {
  const errors = watchErrors(page);
  const main = page.getByRole('main');
  await page.goto(server.signInLink);
  await expectSound(page, 'no bags yet');

  await page.getByRole('link', { name: 'New bag' }).click();
  await page.getByLabel('Code', { exact: true }).fill(APP);
  await page.getByLabel('Table', { exact: true }).setInputFiles(textFile('masses.csv', TABLE));
  await expect(page.getByRole('table', { name: 'First rows' })).toContainText(MARKUP);
  await page.getByRole('button', { name: 'Try one row' }).click();
  await expect(main).toContainText('Estimated time');
  await page.getByLabel('Name').fill(MARKUP);
  await page.getByLabel('Verification').selectOption('none');
  await expectSound(page, 'a new bag');

  const bagId = await submitBag(page);
  await expect(taskCount(page, 'Waiting')).toHaveText('4');
  await volunteer({ trusted: true });
  await expect(taskCount(page, 'Done')).toHaveText('3');
  await expect(taskCount(page, 'Failed')).toHaveText('1');
  const plot = page.getByRole('figure', { name: 'Plot' });
  await expect(plot.locator('.chart circle')).toHaveCount(3);
  await expect(main).toContainText(MARKUP);
  await expectSound(page, 'the bag');

  const csv = await downloadLines(page, 'CSV');
  expect(csv[2]).toContain(`2,'${FORMULA},18`);
  const line = JSON.parse((await downloadLines(page, 'JSON Lines'))[1]);
  expect(line.output).toEqual({ energy: 18, [FORMULA]: FORMULA });

  for (const path of ['', `/bags/${bagId}/tasks/0`, `/bags/${bagId}/tasks/3`]) {
    await page.goto(`${server.url}/dashboard${path}`);
    await expect(main).toContainText(MARKUP);
    await expectSound(page, path || 'the bags');
  }
  for (const section of ['Hosts', 'Pools', 'Peers', 'Lab']) {
    await page.getByRole('navigation').getByRole('link', { name: section }).click();
    await expectSound(page, section);
  }
  expect(errors).toEqual([]);
});
