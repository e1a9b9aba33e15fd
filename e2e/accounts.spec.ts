import { expect, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone, watchErrors } from './testing/page-quality.ts';

const PASSWORD = 'correct horse battery';
const EMAIL = 'ada@example.org';

test('an invited viewer sees one project and no actions, and as a member works with a token', async ({
  page,
  browser,
  server,
  cli,
  startCli,
}) => {
  const ada = await (await browser.newContext()).newPage();
  const errors = [watchErrors(page), watchErrors(ada)];
  const app = 'export default ({ n }) => n';
  await server.submit(app, [{ n: 1 }], { name: 'Unseen' });

  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Projects' }).click();
  await page.getByRole('link', { name: 'New project' }).click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Folding</b>');
  await page.getByLabel('Slug').fill('folding');
  await page.getByRole('button', { name: 'Create project' }).click();
  await page.getByLabel('Email').fill(EMAIL);
  await page.getByLabel('Role', { exact: true }).selectOption('viewer');
  await page.getByRole('button', { name: 'Make invitation' }).click();
  const link = await page.getByText('/dashboard/welcome#').innerText();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await server.submit(app, [{ n: 1 }], { name: 'Seen', project: 'folding' });

  await ada.goto(link);
  await expect(ada.getByRole('heading', { name: 'Join <b>Folding</b>' })).toBeVisible();
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByLabel('New password').fill(PASSWORD);
  await ada.getByRole('button', { name: 'Accept invitation' }).click();
  await expect(ada.getByRole('list', { name: 'Bags' }).getByRole('link')).toHaveText(['Seen']);
  await expect(ada.getByRole('link', { name: /New bag|Pools|Peers|Accounts/ })).toHaveCount(0);
  await ada.getByRole('link', { name: 'Seen' }).click();
  await expect(ada.getByRole('heading', { name: 'Seen' })).toBeVisible();
  const actions = ada.getByRole('button', {
    name: /Pause|Cancel|Change|Delete|Extend|Clone|Retry/,
  });
  await expect(actions).toHaveCount(0);

  const making = startCli(['tokens', 'add', 'laptop', '--email', EMAIL]);
  making.child.stdin.end(`${PASSWORD}\n`);
  const [made] = await Promise.all([
    making.finished,
    cli(['members', 'set', EMAIL, 'member', '--project', 'folding']),
  ]);
  const asAda = { env: { TABGRID_TOKEN: made.stdout.trim() } };
  expect((await cli(['members'], asAda)).stdout).toBe(`${EMAIL}: Ada, member\n`);
  await ada.reload();
  await expect(actions.first()).toBeVisible();

  await ada.getByRole('link', { name: 'Account of Ada' }).click();
  ada.once('dialog', (dialog) => dialog.accept());
  await ada.getByRole('button', { name: 'Revoke laptop' }).click();
  await expect(ada.getByText('laptop')).toHaveCount(0);
  expect((await cli(['status'], asAda)).stderr).toContain('refused the token');
  expect(errors.flat()).toEqual([]);
  await ada.context().close();
});
