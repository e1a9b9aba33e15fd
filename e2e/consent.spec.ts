import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FrameLocator, Page } from '@playwright/test';
import type { Api } from './testing/api.ts';
import { test as base } from './testing/firefox.ts';
import { expect, startComputing } from './testing/fixtures.ts';
import { startEmbed, status } from './testing/host-page.ts';
import { expectAccessible, expectFitsPhone } from './testing/page-quality.ts';

const ENDLESS = 'export default async (_, task) => { for (;;) await task.checkpoint(0); }';
const FORGOTTEN = 'A forgotten browser';

/** A page that frames the embed: on a site of its own, and on the server's site at another port. */
const test = base.extend<{ site: { foreign: string; sibling: string } }>({
  site: async ({ server }, use) => {
    const html = `<iframe src="${server.url}/embed" width="700" height="700"></iframe>`;
    const site = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(html));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const { port } = site.address() as AddressInfo;
    await use({ foreign: `http://localhost:${port}`, sibling: `http://127.0.0.1:${port}` });
    site.close();
  },
});

function listSites(server: Api, embedSites: string[]) {
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ embedSites });
  return server.request('/projects/main', { method: 'PATCH', headers, body });
}

const embedOf = (page: Page) => page.locator('iframe').contentFrame();
const labels = async (server: Api) => (await server.hosts()).map(({ label }) => label);
const names = async (server: Api) =>
  (await server.get<{ owners: { name: string }[] }>('/leaderboard')).owners.map(({ name }) => name);

async function erase(place: Page | FrameLocator) {
  const button = place.getByRole('button', { name: 'Delete for good' });
  // A click can miss another site's frame while that frame is still being laid out.
  await expect(async () => {
    if (!(await button.isVisible())) await place.getByText('Delete my data').click();
    await expect(button).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 45_000 });
  await button.click();
}

async function helpUnderName(page: Page, server: Api) {
  await page.goto(server.url);
  await startComputing(page);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
  await page.getByRole('textbox', { name: 'Name', exact: true }).press('Enter');
  await expect.poll(() => names(server)).toEqual(['Ada']);
}

test('Firefox shows the embed only on a site that the dashboard has listed', async ({
  page,
  firefox,
  server,
  site,
  cli,
}) => {
  const framed = async (url: string) => {
    await firefox.goto(url, { waitUntil: 'load' });
    return firefox
      .frames()[1]
      .evaluate(() => document.querySelector('script[src^="/assets/"]') !== null);
  };
  expect(await framed(site.foreign)).toBe(false);

  await page.goto(server.signInLink);
  await expect(page.getByRole('heading', { name: 'Bags', exact: true })).toBeVisible();
  await page.goto(`${server.url}/dashboard/projects/main`);
  for (const [text, answer] of [
    ['https://*.example.org', 'no path and no wildcard'],
    [`https://lab.example.org\n${site.foreign}/`, 'Saved.'],
  ]) {
    await page.getByLabel('Sites that may embed it').fill(text);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText(answer)).toBeVisible();
  }
  expect([await framed(site.foreign), await framed(site.sibling)]).toEqual([true, false]);

  await cli(['projects', 'set', 'main', '--no-embed-site']);
  expect(await framed(site.foreign)).toBe(false);
});

for (const from of ['the project’s page', 'the embed']) {
  test(`deleting from ${from} stops and forgets both, where they share storage`, async ({
    page,
    server,
    site,
  }) => {
    await listSites(server, [site.sibling]);
    await server.submit(ENDLESS, Array(8).fill({}));
    await helpUnderName(page, server);
    const other = await page.context().newPage();
    await other.goto(site.sibling);
    const embed = embedOf(other);
    await startEmbed(embed);

    const place = from === 'the embed' ? embed : page;
    await erase(place);
    await expect(place.getByText('has been deleted')).toBeVisible();
    expect([await labels(server), await names(server)]).toEqual([[FORGOTTEN, FORGOTTEN], []]);
    await expect(status(page)).toHaveText('Stopped');
    await expect(embed.getByRole('status')).toHaveText('Stopped');
    await expect.poll(() => [...page.workers(), ...other.workers()]).toEqual([]);

    await place.getByRole('button', { name: 'Start computing' }).click();
    await expect(place.getByText('has been deleted')).toBeHidden();
    await expect.poll(() => labels(server)).toHaveLength(3);
  });
}

test('a frame with no storage claims only what it did, and names what it cannot reach', async ({
  page,
  server,
  site,
}) => {
  await listSites(server, [site.foreign]);
  await server.submit(ENDLESS, Array(8).fill({}));
  await helpUnderName(page, server);
  const other = await page.context().newPage();
  await other.addInitScript(() => {
    const denied = new DOMException('Access is denied.', 'SecurityError');
    LockManager.prototype.query = () => Promise.reject(denied);
    IDBFactory.prototype.open = () => {
      throw denied;
    };
  });
  await other.goto(site.foreign);
  const embed = embedOf(other);
  const registered = other.waitForRequest('**/hosts?transient=true');
  await startEmbed(embed);
  await registered;
  await other.reload();
  await erase(embed);
  await expect(embed.getByText('Nothing was deleted.')).toContainText('stays until you do');
  expect(await labels(server)).not.toContain(FORGOTTEN);

  await startEmbed(embed);
  await erase(embed);
  await expect(embed.getByText('The server has forgotten this visit.')).toBeVisible();
  expect((await labels(server)).filter((label) => label === FORGOTTEN)).toHaveLength(1);

  await erase(page);
  await expect(page.getByText('Your data from this page has been deleted.')).toContainText(
    'from another site, stop and delete there too',
  );
  expect(await names(server)).toEqual([]);
});

test('deleting claims nothing until the server itself has forgotten the name', async ({
  page,
  server,
}) => {
  await helpUnderName(page, server);
  await page.route('**/api/v1/host', (route) => route.fulfill({ body: 'Welcome to the hotel' }));
  await erase(page);
  await expect(page.getByText('Your data is not deleted yet.')).toBeVisible();
  expect(await names(server)).toEqual(['Ada']);

  await page.unrouteAll();
  await erase(page);
  await expect(page.getByText('Your data has been deleted.')).toBeVisible();
  expect(await names(server)).toEqual([]);
  await erase(page);
  await expect(page.getByText('nothing was deleted on the server')).toBeVisible();
});

test('the command and the dashboard bring a deleted bag back, or clear it', async ({
  page,
  server,
  cli,
}) => {
  const bag = String(await server.submit(ENDLESS, [{}], { name: 'Months of work' }));
  expect((await cli(['delete', bag])).stderr).toContain(`tabgrid undelete ${bag}`);
  expect((await cli(['deleted'])).stdout).toContain('Months of work');
  await cli(['undelete', bag]);
  expect((await cli(['purge', bag])).stderr).toContain('Delete it first');
  expect(await server.bags()).toMatchObject([{ state: 'running' }]);

  await cli(['delete', bag]);
  await page.goto(server.signInLink);
  const deleted = page.getByRole('region', { name: 'Recently deleted' });
  await expect(deleted).toContainText('kept until');
  await expectAccessible(page);
  await expectFitsPhone(page);
  page.once('dialog', (dialog) => dialog.accept());
  await deleted.getByRole('button', { name: 'Clear now' }).click();
  await expect(deleted).toBeHidden();
  expect(await server.get('/deleted-bags')).toEqual([]);
});
