// What the scientist sees when a reply, a part of an export or a stored file goes missing.
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sha256 } from './released/archives.ts';
import { downloadLines } from './testing/dashboard.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { TOKEN } from './testing/server.ts';

const APP = 'export default ({ n }) => n * n;';

/** `faulty` gives the flags for a proxy that loses each creating request's first reply, and ends exports early. */
const test = base.extend<{ faulty: string[] }>({
  faulty: async ({ server }, use) => {
    const seen = new Set();
    const proxy = createServer((incoming, reply) => {
      const { method, headers, url = '' } = incoming;
      const onward = request(server.url + url, { method, headers }, async (answer) => {
        const body = await buffer(answer);
        const isCreating = method === 'POST' && url.includes('/bags');
        if (isCreating && !seen.has(url) && seen.add(url)) return reply.destroy();
        const sent = url.includes('/results') ? body.subarray(0, body.indexOf('\n') + 1) : body;
        return reply.writeHead(answer.statusCode ?? 502).end(sent);
      });
      incoming.pipe(onward);
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    const { port } = proxy.address() as AddressInfo;
    await use(['--server', `http://127.0.0.1:${port}`, '--token', TOKEN]);
    proxy.close().closeAllConnections();
  },
});

test('the command survives lost replies, and fails on an export that is cut short', async ({
  server,
  cli,
  folder,
  faulty,
  volunteer,
}) => {
  writeFileSync(join(folder, 'app.js'), APP);
  for (const args of [
    ['submit', 'app.js', '--verify', 'none'],
    ['extend', '1'],
  ]) {
    const { code, stderr } = await cli([...args, '--grid', 'n=1..3', ...faulty]);
    expect(code, stderr).toBe(0);
  }
  expect(await server.bags()).toMatchObject([{ tasks: { total: 6 } }]);

  await volunteer();
  await server.finished(1);
  for (const flags of [
    ['--format', 'jsonl'],
    ['--format', 'csv', '--wait'],
  ]) {
    const { code, stderr } = await cli(['results', '1', ...flags, ...faulty]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/cut short, after \d of 6 rows/)]);
  }
});

test('the dashboard survives a lost reply, and saves no export that is cut short', async ({
  server,
  page,
  volunteer,
}) => {
  const bagId = await server.submit(APP, [{ n: 1 }, { n: 2 }], { verify: 'none' });
  await volunteer();
  await server.finished(bagId);
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'app.js' }).click();

  await page.route('**/results?*', (route) => route.fulfill({ body: 'index,n,output\n0,1,1\n' }), {
    times: 1,
  });
  await page.getByRole('link', { name: 'Download CSV' }).click();
  await expect(page.getByRole('alert')).toContainText('cut short, after 1 of 2 rows');
  expect(await downloadLines(page, 'CSV')).toHaveLength(3);
  await expect(page.getByRole('alert')).toBeHidden();

  // The first press loses all of its replies, and the second must still make nothing new.
  await page.getByRole('link', { name: 'Clone' }).click();
  await page.route('**/api/v1/bags', (route) => route.fetch().then(() => route.abort()));
  const confirm = page.getByRole('button', { name: 'Submit bag' });
  await confirm.click();
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server');
  await page.unroute('**/api/v1/bags');
  await confirm.click();
  await expect(page).toHaveURL(/bags\/2$/);
  expect(await server.bags()).toHaveLength(2);
});

test('with a stored file gone, a backup says so, and submitting again repairs it', async ({
  server,
  cli,
  folder,
}) => {
  writeFileSync(join(folder, 'app.js'), APP);
  writeFileSync(join(folder, 'data.txt'), 'the data');
  const submit = () => cli(['submit', 'app.js', '--grid', 'n=1', '--file', 'data.txt']);
  await submit();
  const hash = sha256(Buffer.from('the data'));
  rmSync(join(server.dataDir, 'files', hash));

  const { code, stderr } = await cli(['backup', 'grid.tar']);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`lost 1 file (${hash})`)]);
  const written = ['grid.tar', 'grid.tar.incomplete'].map((name) => existsSync(join(folder, name)));
  expect(written).toEqual([false, true]);

  expect((await submit()).code).toBe(0);
  expect((await cli(['backup', 'grid.tar'])).code).toBe(0);
});
