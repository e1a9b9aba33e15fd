import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import type { Api } from './testing/api.ts';
import { expect, startComputing, test } from './testing/fixtures.ts';
import { fitBattery, startEmbed, status, stored, tiles } from './testing/host-page.ts';
import { expectAccessible, expectFitsPhone, watchErrors } from './testing/page-quality.ts';

const MARKUP = `<img src=x onerror="alert(1)">${'W'.repeat(40)}`;
/** Half done and red for ever, unless it is given a file, which lets the test say when it ends. */
const RED = `export default async function run(input, task) {
  if (input.waits) return (await task.file('go')).length;
  for (;;) {
    task.preview({ width: 1, height: 1, pixels: [255, 0, 0, 255] });
    await task.checkpoint('saved', 0.5);
  }
}`;

const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function addProject(server: Api) {
  const texts = { name: `Folding ${MARKUP}`, runBy: `Lab ${MARKUP}`, description: `Why ${MARKUP}` };
  const body = JSON.stringify({ slug: 'folding', ...texts });
  const headers = { 'content-type': 'application/json' };
  await server.request('/projects', { method: 'POST', headers, body });
  return texts;
}

/** Opens a page, and returns the bodies of all that it loads. */
async function load(page: Page, url: string) {
  const responses: Response[] = [];
  const collect = (response: Response) => responses.push(response);
  page.on('response', collect);
  await page.goto(url, { waitUntil: 'networkidle' });
  page.off('response', collect);
  return Promise.all(responses.map((response) => response.body()));
}

test('a volunteer reads of a project, computes on their own terms, and leaves no trace', async ({
  page,
  server,
}) => {
  const errors = watchErrors(page);
  const texts = await addProject(server);
  const settings = { project: 'folding', name: `Bag ${MARKUP}`, files: { go: 'now' } };
  const endless = await server.submit(RED, [{}], settings);
  await page.addInitScript(fitBattery);

  await test.step('before Start the page is small, has no dashboard code, and shows text as text', async () => {
    const bodies = await load(page, `${server.url}/p/folding`);
    const gzipped = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`Before Start the volunteer page loads ${gzipped} bytes, gzipped.`);
    expect(gzipped).toBeLessThan(120_000);
    // The dashboard's data library, and the root of its routes.
    expect(bodies.join()).not.toMatch(/queryKey|["`]\/bags/);
    for (const text of [...Object.values(texts), settings.name]) {
      await expect(page.getByText(text, { exact: true })).toBeVisible();
    }
    await expect(page.getByText('one other project on its server')).toBeVisible();
  });

  await test.step('a core shows its task, progress and picture', async () => {
    await page.getByRole('slider', { name: 'CPU use' }).fill('25');
    await startComputing(page);
    await expect(tiles(page)).toContainText(`50%${settings.name}`);
    const pixel = await page
      .getByRole('img', { name: 'Picture of task 0' })
      .evaluate((canvas: HTMLCanvasElement) =>
        canvas.getContext('2d')?.getImageData(0, 0, 1, 1).data.join(),
      );
    expect(pixel).toBe('255,0,0,255');
    await expect(page).toHaveTitle(`Computing · ${texts.name}`);
    await expect(page.locator('main img')).toHaveCount(0);
    await page.getByText('Delete my data').click();
    await page.getByText('Put this on your own site').click();
    await expectAccessible(page);
    await expectFitsPhone(page);
  });

  await test.step('each hold ends the worker, and the task then resumes', async () => {
    const plug = () => page.evaluate(() => dispatchEvent(new Event('plug')));
    const tab = page.getByLabel('Compute while this tab is');
    const holds = [
      ['by itself at', () => press(page, 'Pause for an hour'), () => press(page, 'Resume')],
      ['is on battery', plug, () => press(page, 'Compute anyway')],
      ['switch to another tab', () => tab.selectOption('hidden'), () => tab.selectOption('')],
    ] as const;
    for (const [why, hold, release] of holds) {
      await hold();
      await expect(page.getByText(why)).toBeVisible();
      await expect.poll(() => page.workers()).toEqual([]);
      await expect.poll(() => server.status(endless)).toMatchObject({ tasks: { running: 0 } });
      await release();
      await expect(tiles(page)).toContainText('resumed');
    }
    await server.act(endless, 'cancel');
    await expect(status(page)).toHaveText('Waiting for work');
  });

  await test.step('finishing ends the running task and takes no other', async () => {
    const { hash } = await server.upload('go', 'now');
    const download = new Promise<() => Promise<void>>((resolve) => {
      void page.route(`**/files/${hash}`, (route) => resolve(() => route.continue()));
    });
    const bag = await server.submit(RED, [{ waits: true }, { waits: true }], settings);
    const letItEnd = await download;
    await press(page, 'Finish tasks, then quit');
    await expect(status(page)).toHaveText('Finishing');
    await letItEnd();
    await expect(status(page)).toHaveText('Stopped');
    await expect.poll(() => server.status(bag)).toMatchObject({ tasks: { done: 1, waiting: 1 } });
    await expect(page.getByText('finished here')).toContainText('1 task');
    await expect(page.getByText('Tasks done').locator('+ dd')).toHaveText('1');
  });

  await test.step('deleting empties the browser', async () => {
    expect(await stored(page, 'identity')).toBe(1);
    const forgotten = page.waitForResponse((reply) => reply.request().method() === 'DELETE');
    await press(page, 'Delete for good');
    expect((await forgotten).ok()).toBe(true);
    await expect(page.getByText('has been deleted')).toBeVisible();
    for (const store of ['identity', 'settings', 'files', 'checkpoints', 'leases', 'outbox']) {
      expect(await stored(page, store), store).toBe(0);
    }
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({});
    await expect(page.getByText('finished here')).toContainText('0 tasks');
  });
  expect(errors).toEqual([]);
});

test("the embed computes on another site after a visitor's click, and only then", async ({
  page,
  cli,
  server,
}) => {
  const errors = watchErrors(page);
  const { name } = await addProject(server);
  await server.submit(RED, [{}], { project: 'folding' });
  await page.goto(`${server.url}/p/folding`);
  await page.getByText('Put this on your own site').click();
  const line = await page.getByLabel('Paste this line').inputValue();

  await page.goto(`${server.url}/embed?project=folding&start=1#start`);
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await expect(status(page)).toHaveText('Stopped');
  await expectAccessible(page);
  await expectFitsPhone(page);

  const site = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(line));
  await new Promise<void>((resolve) => site.listen(0, '127.0.0.1', resolve));
  try {
    const origin = `http://localhost:${(site.address() as AddressInfo).port}`;
    const listing = await cli(['projects', 'set', 'folding', '--embed-site', origin]);
    expect(listing.stderr).toContain(`may be embedded on ${origin}`);
    await page.goto(origin);
    const frame = page.locator('iframe');
    const embed = frame.contentFrame();
    const start = embed.getByRole('button', { name: 'Start computing' });
    await expect(embed.getByText('Nothing runs until you start it')).toBeVisible();

    await frame.evaluate((element: HTMLIFrameElement) => {
      element.contentWindow?.postMessage('start', '*');
      element.style.opacity = '0.01';
    });
    await expect(embed.getByText('covers or fades')).toBeVisible();
    await start.click({ force: true });
    await frame.evaluate((element) => element.style.removeProperty('opacity'));
    await expect(start).toBeEnabled();
    expect([page.workers(), await server.hosts()]).toEqual([[], []]);

    await startEmbed(embed);
    await expect(embed.getByRole('img', { name: 'Picture of task 0' })).toBeVisible();
    await embed.getByRole('button', { name: 'Stop' }).click();
    await expect.poll(() => page.frames().length).toBe(2);

    // Unlike the project's own page, it does not carry on after a reload.
    await startEmbed(embed);
    await page.reload({ waitUntil: 'networkidle' });
    await expect(embed.getByRole('status')).toHaveText('Stopped');
    expect(page.frames()).toHaveLength(2);
  } finally {
    site.close();
  }
  expect(errors).toEqual([]);
});
