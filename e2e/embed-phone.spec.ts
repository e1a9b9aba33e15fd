import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { launchOptions } from './testing/browser.ts';
import { SQUARE } from './testing/files.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { startEmbed } from './testing/host-page.ts';

/** Another site, whose cookie bar covers the foot of the embed. */
const test = base.extend<{ site: string }>({
  viewport: { width: 360, height: 560 },
  site: async ({ server }, use) => {
    const html = `<iframe src="${server.url}/embed" style="width:100%;height:30rem;border:0"></iframe>
      <p id="bar" style="position:fixed;inset:auto 0 0;height:90px;margin:0;background:grey">Cookies`;
    const site = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(html));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    await use(`http://localhost:${(site.address() as AddressInfo).port}`);
    site.close();
  },
});

// A frame in a process of its own, as other sites' usually are, counts as covered when any of it is.
test.use({ launchOptions: launchOptions(['--site-per-process']) });

test('on a phone the embed names its project, starts under a cookie bar with consent, and remembers', async ({
  page,
  server,
  site,
}) => {
  const name = `Bird song ${'in the woods '.repeat(12)}of Europe`;
  // A test's profile is a private one, which gives storage only to frames of the page's own site.
  const sibling = site.replace('localhost', '127.0.0.1');
  await server.send('PATCH', '/projects/main', { name, runBy: name, embedSites: [site, sibling] });
  await server.send('POST', '/projects', { slug: 'other' });
  const bag = await server.submit(SQUARE, [{ n: 2 }]);
  const embed = page.locator('iframe').contentFrame();
  const start = embed.getByRole('button', { name: 'Start computing' });
  const cpuUse = embed.getByRole('slider', { name: 'CPU use' });
  const notes = () => start.evaluate(() => Object.keys(localStorage));

  await test.step('Start waits for the name of the project, and is then in sight', async () => {
    await page.route('**/api/v1/project', (route) => route.abort());
    await page.goto(site);
    await expect(embed.getByRole('alert')).toContainText('cannot be started yet');
    await expect(start).toBeDisabled();
    await page.unrouteAll();
    await expect(embed.getByRole('heading', { name })).toBeVisible();
    await expect(start).toBeInViewport({ ratio: 1 });
    await expect(embed.getByText('also compute for the other project')).toBeInViewport();
  });

  await test.step("while the site covers any of it, only the browser's own dialog starts it", async () => {
    await expect(embed.getByText('will ask you to confirm')).toBeVisible();
    const declined = page.waitForEvent('dialog').then(async (dialog) => {
      await dialog.dismiss();
      return dialog.message();
    });
    await start.click();
    expect(await declined).toContain(name);
    await expect(embed.getByRole('status')).toHaveText('Stopped');
    expect(await server.hosts()).toEqual([]);

    page.once('dialog', (dialog) => dialog.accept());
    await start.click();
    await server.finished(bag);
  });

  await test.step('the next visit has the settings and the tally, until they are deleted', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(sibling);
    await cpuUse.fill('50');
    expect(await notes()).toEqual([]);
    const app = 'export default ({ endless }) => (endless ? new Promise(() => {}) : 1)';
    await server.submit(app, [{}, { endless: true }], { policy: 'wq' });
    await startEmbed(embed);
    await expect(embed.getByText('finished here')).toContainText('1 task');

    await page.reload();
    await expect(embed.getByText('finished here')).toContainText('1 task');
    await expect(cpuUse).toHaveValue('50');
    await expect(embed.getByRole('status')).toHaveText('Stopped');

    await startEmbed(embed);
    const stop = embed.getByRole('button', { name: 'Stop' });
    await stop.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(stop).toBeInViewport();
    await stop.dblclick();
    await expect(embed.getByRole('status')).toHaveText('Stopped');

    await embed.getByText('Delete my data').press('Enter');
    await embed.getByRole('button', { name: 'Delete for good' }).press('Enter');
    await expect(embed.getByText('has been deleted')).toBeVisible();
    expect(await notes()).toEqual([]);
  });
});
