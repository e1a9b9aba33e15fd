import { WEBGPU_FLAGS } from '../apps/cli/src/browser/chromium.ts';
import { launchOptions } from './testing/browser.ts';
import { repository } from './testing/command.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { status, stored } from './testing/host-page.ts';
import { listener, PROBE } from './testing/probe.ts';

const test = base.extend({ listener });
test.use({ launchOptions: launchOptions(WEBGPU_FLAGS), fullBrowser: true });

const requires = { webgpu: true };

test('a WGSL kernel counts the lattice points in circles, on tabgrid host', async ({
  server,
  startCli,
  cli,
}) => {
  startCli(['host', server.url, '--cores', '1', '--webgpu', '--memory', '1024']);
  const app = `${repository}examples/lattice/app.js`;
  const flags = ['--grid', 'radius=0,10,1000,10000', '--webgpu', '--memory', '1024'];
  const { stdout } = await cli(['run', app, ...flags]);
  // OEIS A000328.
  expect(stdout).toMatch(/0,1\r?\n.*10,317\r?\n.*1000,3141549\r?\n.*10000,314159053/);
});

test('the graphics processor is used only by a bag that asks, while the volunteer allows', async ({
  server,
  volunteer,
  listener,
}) => {
  const app = `export default async function run(input, task) {
    while (input.endless) await task.checkpoint(0);
    const adapter = await navigator.gpu?.requestAdapter();
    return { device: Boolean(await adapter?.requestDevice()), waysOut: await (${PROBE})(input) };
  }`;
  const rows = [{ url: listener.url }];
  const page = await volunteer();
  const asks = await server.submit(app, rows, { requires });
  await expect
    .poll(async () => (await server.status(asks)).notices)
    .toMatchObject([{ kind: 'no-suitable-host' }]);

  const allow = page.getByRole('checkbox', { name: 'graphics processor' });
  await allow.click();
  expect(await server.finished(asks)).toMatchObject([{ output: { device: true, waysOut: [] } }]);
  expect(listener.connections).toBe(0);
  const plain = await server.submit(app, rows);
  expect(await server.finished(plain)).toMatchObject([{ output: { device: false } }]);

  const endless = await server.submit(app, [{ endless: true }], { requires });
  await expect(status(page)).toHaveText('Computing');
  await allow.click();
  await expect(status(page)).toHaveText('Waiting for work');
  await expect
    .poll(async () => (await server.story(endless, 0)).attempts)
    .toMatchObject([{ state: 'released' }]);
});

test('a WebGPU error fails the task, unless the app catches it', async ({
  server,
  startCli,
  cli,
}) => {
  startCli(['host', server.url, '--cores', '1', '--webgpu']);
  const app = `${repository}e2e/repeatable/cases/gpu-count.js`;
  await cli(['run', app, '--grid', 'n=1000,5000000', '--webgpu']);
  expect(await server.results(1)).toMatchObject([
    { output: { count: 1000 } },
    { error: { message: expect.stringMatching(/^WebGPU: .*workgroup.*65535/is) } },
  ]);

  const faulty = `export default async function run({ next }) {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    if (next.includes('scope')) device.pushErrorScope('validation');
    device.createBuffer({ size: 4, usage: 0 });
    if (next === 'destroy') device.destroy();
    return next === 'pop scope' ? Boolean(await device.popErrorScope()) : 0;
  }`;
  const rows = ['return', 'destroy', 'leave scope', 'pop scope'].map((next) => ({ next }));
  const failure = { error: { message: expect.stringMatching(/^WebGPU: .*usage/i) } };
  expect(await server.finished(await server.submit(faulty, rows, { requires }))).toMatchObject([
    ...[failure, failure, failure],
    { output: true },
  ]);
});

test('a lost device fails no task, and its host ceases to offer one', async ({
  server,
  volunteer,
  browser,
}) => {
  // The first task computes until its device is lost, and then throws.
  const app = `export default async function run({ endless }, task) {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const buffer = device.createBuffer({ size: 4, usage: GPUBufferUsage.MAP_READ });
    do {
      await buffer.mapAsync(GPUMapMode.READ);
      buffer.unmap();
      await task.checkpoint(1);
    } while (endless && !task.restored);
    return 1;
  }`;
  const lend = async () => {
    const page = await volunteer();
    await page.getByRole('checkbox', { name: 'graphics processor' }).click();
    return page;
  };
  const rows = [{ endless: true }, {}, {}, {}];
  const page = await lend();
  const bag = await server.submit(app, rows, { requires, policy: 'wq' });
  await expect.poll(() => stored(page, 'checkpoints')).toBe(1);
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');

  await expect(page.getByRole('alert')).toHaveText(/graphics processor stopped working/);
  await expect.poll(() => server.hosts()).toMatchObject([{ abilities: { webgpu: false } }]);
  await lend();
  expect(await server.finished(bag)).toMatchObject(rows.map(() => ({ output: 1 })));
  for (const index of rows.keys()) {
    const { attempts } = await server.story(bag, index);
    expect(attempts.map(({ state }) => state)).not.toContain('error');
  }
});
