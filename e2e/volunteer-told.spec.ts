// A volunteer on a phone is told what holds, where they look.
import type { Page } from '@playwright/test';
import type { Api } from './testing/api.ts';
import { expect, startComputing, test } from './testing/fixtures.ts';
import { fitBattery, status, tiles } from './testing/host-page.ts';
import { expectAccessible, expectFitsPhone } from './testing/page-quality.ts';

test.use({ viewport: { width: 390, height: 664 } });

const IDLE = 'export default () => new Promise(() => {})';
const WALES = '\u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Registers a host with this name and team, and returns its token. */
async function addVolunteer(server: Api, profile: object) {
  const { token } = await server.send('POST', '/hosts', {});
  await server.send('PATCH', '/host/profile', profile, token);
  return token;
}

test('the page says at the button whose work it takes, and why it takes none', async ({
  page,
  server,
}) => {
  await server.send('POST', '/projects', { slug: 'birds', name: 'Bird song' });
  await server.send('POST', '/projects', { slug: 'stars', name: 'Star maps' });
  const bag = await server.submit(IDLE, [{}], { project: 'stars', requires: { memoryMib: 3072 } });
  await page.addInitScript(fitBattery);
  await page.addInitScript(() => Object.defineProperty(navigator, 'deviceMemory', { value: 4 }));
  await page.clock.install();
  const start = button(page, 'Start computing');

  await test.step('a wrong address gets a page with no Start, and a trailing slash does no harm', async () => {
    await page.goto(`${server.url}/p/nope`);
    await expect(page.getByRole('heading')).toHaveText('There is no such project or page');
    await expect(page.getByRole('button')).toHaveCount(0);
    await expectAccessible(page);
    await page.route('**/api/v1/project?*', (route) => route.fulfill({ status: 404 }), {
      times: 1,
    });
    await page.goto(`${server.url}/p/birds`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('There is no such project');
    await expect(start).toBeHidden();
    await page.goto(`${server.url}/p/birds/`);
    await expect(page.getByRole('heading', { name: 'Bird song' })).toBeVisible();
  });

  await test.step('with Start at the foot of the screen, other projects and a pause are in sight', async () => {
    await start.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await expect(page.getByText('compute only for the 2 other projects')).toBeInViewport({
      ratio: 1,
    });
    await page.evaluate(() => dispatchEvent(new Event('plug')));
    await start.dblclick();
    await expect(status(page)).toHaveText('Paused');
    await expect(page.getByText('is on battery')).toBeInViewport({ ratio: 1 });
    await button(page, 'Compute anyway').dblclick();
  });

  await test.step('a memory setting that keeps work away is named, and a task names its project', async () => {
    const advice = page.getByText('Your memory setting keeps work away');
    await expect(advice).toContainText('need 3 GiB each');
    await expectAccessible(page);
    await expectFitsPhone(page);
    await page.getByRole('slider', { name: 'Cores' }).fill('1');
    await page.getByRole('slider', { name: 'Memory' }).fill('3072');
    await expect(tiles(page)).toContainText('Project: Star maps');
    await expect(advice).toBeHidden();
  });

  await test.step('a double click on Pause or Finish is one press', async () => {
    await button(page, 'Pause for an hour').dblclick();
    await expect(status(page)).toHaveText('Paused');
    await button(page, 'Resume').dblclick();
    await expect(status(page)).toHaveText('Computing');
    await button(page, 'Finish tasks, then quit').dblclick();
    await expect(status(page)).toHaveText('Finishing');
    await button(page, 'Keep going').dblclick();
    await expect(status(page)).toHaveText('Computing');
  });

  await test.step('a ban is called a ban, and ends the running task', async () => {
    const [{ owner }] = await server.hosts();
    await server.send('PUT', `/owners/${owner.id}/ban`, { banned: true });
    await expect(status(page)).toHaveText('Banned');
    await expect(tiles(page)).not.toContainText('Task 0');
    await server.act(bag, 'cancel');
    await server.send('PUT', `/owners/${owner.id}/ban`, { banned: false });
    await expect(status(page)).toHaveText('Waiting for work');
  });

  await test.step('a silent network shows long before the request is given up', async () => {
    await new Promise((resolve) => void page.route('**/host/sync', resolve));
    await page.clock.fastForward(15_000);
    await expect(status(page)).toHaveText('Offline');
    await expect(page.getByRole('alert').first()).toHaveText('The server does not answer.');
  });
});

test.describe('with room for one new host an hour', () => {
  test.use({ serverFlags: ['--limit', 'newHostsPerHour=1'] });

  test('a rate limit is called one, with the time at which it ends', async ({ page, server }) => {
    await server.send('POST', '/hosts', {});
    await page.goto(server.url);
    await startComputing(page);
    await expect(status(page)).toHaveText('Rate limited');
    await expect(page.getByText(/tries again by itself at \d\d:\d\d/)).toBeVisible();
    await expect(page.getByText('newHostsPerHour')).toBeHidden();
  });
});

test('neither a reload nor a pause escapes the CPU limit, and Stop forgives the rest', async ({
  page,
  server,
}) => {
  const app = `export default ({ endless }) => {
    for (const end = Date.now() + 2000; endless || Date.now() < end; );
    return 1;
  }`;
  const bag = await server.submit(app, [{}, { endless: true }], { policy: 'wq' });
  await page.goto(server.url);
  await page.getByRole('slider', { name: 'CPU use' }).fill('10');
  // The rest is 18 s. With the clock fixed, a slow reload uses none of it up.
  await page.clock.setFixedTime(Date.now());
  await startComputing(page);
  await expect(status(page)).toHaveText('Resting');
  await page.reload();
  await expect(status(page)).toHaveText('Resting');
  await button(page, 'Pause for an hour').click();
  await button(page, 'Resume').click();
  await expect(status(page)).toHaveText('Resting');
  await expect.poll(() => server.status(bag)).toMatchObject({ tasks: { done: 1, running: 0 } });

  await button(page, 'Stop').click();
  expect(await page.evaluate(() => localStorage['tabgrid-owed-rests'])).toBeUndefined();
  await button(page, 'Start computing').click();
  await expect(tiles(page)).toContainText('Task 1');
});

test('a name may hold a flag, a team sees its place, and devices link and part with no surprise', async ({
  page,
  server,
}) => {
  for (let team = 0; team < 10; team++) await addVolunteer(server, { team: `Team ${team}` });
  await page.goto(server.url);
  await startComputing(page);
  const form = page.getByRole('form', { name: 'Name and team' });
  await form.getByLabel('Name').fill('a\u202eb');
  await button(page, 'Save').click();
  await expect(form.getByRole('alert')).toHaveText(/^The name must not hold invisible/);
  await form.getByLabel('Name').fill(`Ada ${WALES}`);
  await form.getByLabel('Team').fill('Owls');
  await button(page, 'Save').click();
  await expect(form).toContainText('Saved.');
  await page.getByRole('radio', { name: 'Teams' }).check();
  const own = page.getByRole('table', { name: 'Teams' }).locator('[aria-current]');
  await expect(own.getByRole('cell')).toHaveText(['11', 'Owls 1 member', '0']);

  await page.getByText('Link your other devices').click();
  const given: string[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/link-code') && given.push(request.url()),
  );
  await button(page, 'Get a link code').dblclick();
  await expect(page.getByRole('status', { name: 'Link code' })).not.toBeEmpty();
  expect(given).toHaveLength(1);

  const laptop = await addVolunteer(server, { name: 'Laptop' });
  const laptopsProfile = () => server.send('PATCH', '/host/profile', {}, laptop);
  const { code } = await server.send('POST', '/host/link-code', {}, laptop);
  await page.getByLabel('Code from another device').fill(code);
  await button(page, 'Link').click();
  await expect(page.getByRole('button', { name: 'Link as' })).toHaveText([
    `Link as Ada ${WALES}, in the team Owls`,
    'Link as Laptop, in the team Owls',
  ]);
  expect(await laptopsProfile()).toMatchObject({ devices: 1 });
  await expectFitsPhone(page);
  await page.getByRole('button', { name: 'Link as Ada' }).click();
  await expect(page.getByText('This device is linked.')).toContainText('Ada');

  await page.getByText('Delete my data').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('has been deleted')).toContainText('your name and team stay');
  expect(await laptopsProfile()).toMatchObject({ name: `Ada ${WALES}`, team: 'Owls', devices: 1 });
  await button(page, 'Start computing').click();
  await expect(page.getByText('has been deleted')).toBeHidden();
});
