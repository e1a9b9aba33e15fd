// What a host does about a runtime that it cannot run.
import { buildWasm, hasClang, NO_CLANG } from '../packages/runtimes/src/wasi/testing/clang.ts';
import { repository } from './testing/command.ts';
import { SQUARE } from './testing/files.ts';
import { expect, startComputing, test } from './testing/fixtures.ts';
import { status } from './testing/host-page.ts';

/** Runs `code` first in each of the sandbox's workers, to stand in for a lesser browser. */
function inEveryWorker(page, code: string) {
  return page.addInitScript((first) => {
    globalThis.Worker = class extends Worker {
      constructor(url) {
        super(url.replace(',', `,${encodeURIComponent(first)};`));
      }
    };
  }, code);
}

async function expectUnoffered(server, bag, runtime) {
  await expect
    .poll(async () => (await server.status(bag)).notices)
    .toMatchObject([{ message: expect.stringContaining(`can run ${runtime} tasks`) }]);
}

test('a browser with no WebAssembly says so, and is offered nothing', async ({ page, server }) => {
  const bag = await server.submit(SQUARE, [{ n: 2 }]);
  await inEveryWorker(page, 'delete globalThis.WebAssembly');
  await page.goto(server.url);
  await startComputing(page);
  await expect(page.getByRole('alert')).toHaveText(
    /cannot run JavaScript, Python, WASI or R tasks.*WebAssembly is not defined/,
  );
  await expect(status(page)).toHaveText('Failed');
  await expectUnoffered(server, bag, 'JavaScript');
  expect((await server.story(bag, 0)).attempts).toEqual([]);
});

test('a browser that fails the WASI task says so, and is offered only other work', async ({
  page,
  server,
}) => {
  test.skip(!hasClang, NO_CLANG);
  const wasm = buildWasm(`${repository}e2e/repeatable/cases/clock-seed/walk.c`);
  const wasi = await server.submit(wasm, [{}], { appName: 'app.wasm', checkpoints: false });
  await inEveryWorker(page, 'WebAssembly.compile = () => { throw new Error("no SIMD") }');
  await page.goto(server.url);
  await startComputing(page);
  const other = await server.submit(SQUARE, [{ n: 2 }]);
  expect(await server.finished(other)).toMatchObject([{ output: { square: 4 } }]);
  await expect(page.getByRole('alert')).toHaveText(/cannot run WASI tasks.*no SIMD/);
  await expectUnoffered(server, wasi, 'WASI');
  expect((await server.story(wasi, 0)).attempts).toEqual([]);
});

test('a browser in which Python does not start gives its tasks back, and another runs them', async ({
  page,
  server,
  volunteer,
}) => {
  const refuse = 'async () => { throw new RangeError("Out of memory") }';
  await inEveryWorker(page, `WebAssembly.instantiateStreaming = ${refuse}`);
  await page.goto(server.url);
  await startComputing(page);
  const bag = await server.submit('def run(input, task): return 7', [{}], { appName: 'app.py' });
  await expect(page.getByRole('alert')).toHaveText(/cannot run Python tasks.*Out of memory/);
  await expectUnoffered(server, bag, 'Python');
  expect(await server.finished(await server.submit(SQUARE, [{ n: 2 }]))).toHaveLength(1);

  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: 7 }]);
  const states = (await server.story(bag, 0)).attempts.map(({ state }) => state);
  expect(new Set(states)).toEqual(new Set(['released', 'finished']));
});

test('a browser that is too old says which will do', async ({ page, server }) => {
  await page.addInitScript('delete AbortSignal.any');
  await page.goto(server.url);
  await startComputing(page);
  await expect(page.getByRole('alert')).toHaveText(/too old.*Firefox 124/);
  expect(await server.hosts()).toEqual([]);
});
