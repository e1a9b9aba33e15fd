import { expect, startComputing, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone, watchErrors } from './testing/page-quality.ts';

const NAME = '<img src=x onerror=alert(1)>';
const TEAM = '=SUM(A1:A9)';

test('a volunteer earns credit, takes a name and links a device, and the administrator bans both', async ({
  page,
  server,
  volunteer,
}) => {
  const errors = watchErrors(page);
  await page.goto(server.url);
  await startComputing(page);
  await server.finished(await server.submit('export default (n) => n', [{ n: 1 }, { n: 2 }]));
  const form = page.getByRole('form', { name: 'Name and team' });
  await form.getByLabel('Name').fill(NAME);
  await form.getByLabel('Team').fill(TEAM);
  await form.getByRole('button', { name: 'Save' }).click();
  const own = page.getByRole('table', { name: 'Volunteers' }).locator('[aria-current]');
  await page.getByRole('radio', { name: 'All time' }).check();
  await expect(own.getByRole('cell')).toHaveText(['1', `${NAME} ${TEAM}`, '2']);

  await page.getByText('Link your other devices').click();
  await page.getByRole('button', { name: 'Get a link code' }).click();
  const code = page.getByRole('status', { name: 'Link code' });
  await expect(code).toHaveText(/^\w{5}-\w{5}$/);
  await expectAccessible(page);
  await expectFitsPhone(page);

  const phone = await volunteer();
  await phone.getByText('Link your other devices').click();
  await phone.getByLabel('Code from another device').fill(await code.innerText());
  await phone.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(phone.getByRole('textbox', { name: 'Name' })).toHaveValue(NAME);
  await expect(page.getByText('2 devices are linked')).toBeVisible();

  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Hosts' }).click();
  const rows = page.getByRole('table', { name: 'Hosts' }).locator('tbody tr');
  await expect(rows.filter({ hasText: NAME })).toHaveCount(2);
  await expectAccessible(page);
  await expectFitsPhone(page);
  page.on('dialog', (question) => question.accept());
  await page.getByRole('button', { name: 'Host 2' }).click();
  await page.getByRole('button', { name: 'Remove name' }).click();
  await page.getByRole('button', { name: 'Ban', exact: true }).click();
  await expect(rows.filter({ hasText: 'Banned', hasNotText: NAME })).toHaveCount(2);
  await expect(phone.getByText('has banned this browser').first()).toBeVisible();
  expect(errors).toEqual([]);
});
