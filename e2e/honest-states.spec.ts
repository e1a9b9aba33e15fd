// What the dashboard says of bags that did not go well, and of what they will take and cost.
import { expect, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone } from './testing/page-quality.ts';
import { scriptedHost } from './testing/scripted-host.ts';

const APP = 'export default ({ n }) => n;';
const rows = (count: number) => Array.from({ length: count }, (_, n) => ({ n }));
const json = (method: string, body: object) => ({
  method,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

test('failed and cancelled work is not shown as done or waiting, and stays counted', async ({
  server,
  page,
}) => {
  const failing = new AbortController();
  const script = { cores: 3, helpsPeers: false, taskMs: 10, error: 'it broke' };
  const hosts = [1, 2, 3].map(() =>
    scriptedHost(server.url, { ...script, signal: failing.signal }),
  );
  const failed = await server.submit(APP, rows(3), { name: 'Broken', deadline: '1h' });
  await server.finished(failed);
  failing.abort();
  await Promise.all(hosts);
  const chain = [
    { id: 'first', n: 1 },
    { id: 'second', n: 2, after: 'first' },
  ];
  const cancelled = await server.submit(APP, chain, { name: 'Dropped' });
  await server.act(cancelled, 'cancel');

  await page.goto(server.signInLink);
  const item = page.getByRole('listitem').filter({ hasText: 'Broken' });
  await expect(item.locator('.badge')).toHaveText('Failed');
  await item.getByRole('link', { name: 'Broken' }).click();
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('0 of 3 tasks done');
  await expect(page.getByRole('region', { name: 'Deadline' })).toContainText('Missed');

  await page.goto(`${server.url}/dashboard/bags/${cancelled}`);
  await expect(page.getByRole('link', { name: 'second not run' })).toBeVisible();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Task 0: not run');
  await expect(page.getByRole('main').getByText(/^(waiting|blocked)$/i)).toHaveCount(0);
  await page.getByRole('link', { name: 'first not run' }).click();
  await expect(page.getByRole('heading', { name: 'Task 0' })).toBeVisible();
  await expect(page.locator('.badge')).toHaveText('Not run');

  await page.goto(server.url);
  await expect(page.getByText('0 of 3 tasks, 3 failed')).toBeVisible();
});

test('a budget is set before money is spent, and the page tells when it will not last', async ({
  server,
  page,
}) => {
  await server.request('/projects', json('POST', { slug: 'gpu', tickets: 3 }));
  await server.submit(APP, rows(9), { project: 'gpu', requires: { webgpu: true } });
  await server.submit(APP, rows(2000), { name: 'Rented', project: 'main', deadline: '30d' });
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'Rented' }).click();
  const spending = page.getByRole('region', { name: 'Spending' });
  await expect(spending).toContainText('Nothing has been spent');
  await page.getByLabel('New budget').fill('300');
  await page.getByRole('button', { name: 'Set budget' }).click();
  await expect(spending).toContainText('Reserved');

  const renting = new AbortController();
  const script = { cores: 1, helpsPeers: false, taskMs: 500, signal: renting.signal };
  const host = scriptedHost(server.url, script);
  await server.request('/pools/rented', json('PUT', { price: 3600 }));
  await expect.poll(() => server.hosts()).toHaveLength(1);
  const [{ id }] = await server.hosts();
  await server.request(`/hosts/${id}/pool`, json('PUT', { pool: 'rented' }));

  await expect(page.getByText('Its budget will run out')).toBeVisible();
  await expect(page.getByText(/budget of 300 will run out after about \d\d% of/)).toBeVisible();
  await expect(page.getByText(/not look feasible: the budget does not pay/)).toBeVisible();
  await expect(spending).toContainText('Expected in all');
  await expectFitsPhone(page);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Projects' }).click();
  const cards = page.getByRole('list', { name: 'Projects' }).getByRole('listitem');
  await expect(cards).toContainText(['· 100% of the hosts', '· 0% of the hosts']);
  renting.abort();
  await host;
});
