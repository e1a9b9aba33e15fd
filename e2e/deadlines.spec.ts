import { openNewBag, submitBag, textFile } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ timezoneId: 'Asia/Tokyo' });

test("the form reads a deadline in the scientist's zone, and the bag's page shows it", async ({
  page,
  server,
}) => {
  await openNewBag(page, server.signInLink);
  await page
    .getByLabel('App', { exact: true })
    .setInputFiles(textFile('app.js', 'export default ({ n }) => n;'));
  await page.getByLabel('Write a grid').check();
  await page.getByLabel('Grid', { exact: true }).fill('n=1..3');
  await page.getByText('Time, money and hosts').click();
  await page.getByLabel('Deadline').fill('90');
  await expect(page.getByLabel('Scheduling policy')).toHaveValue('mrc-ect');
  await page.getByLabel('Service class').selectOption('mct-lrc');
  await page.getByRole('button', { name: 'Submit bag' }).click();
  await expect(page.getByRole('alert')).toContainText('has no unit');

  await page.getByLabel('Deadline').fill('tomorrow 17:00');
  await submitBag(page);
  await expect(page.getByText('policy mct-lrc')).toBeVisible();
  await expect(page.getByText('cannot be met until a host comes')).toBeVisible();
  const time = page.getByRole('region', { name: 'Deadline' }).locator('time');
  await expect(time).toHaveAttribute('datetime', /T08:00:00/);
});
