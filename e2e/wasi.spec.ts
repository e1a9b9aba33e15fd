import { createHash } from 'node:crypto';
import {
  buildWasm,
  hasClang,
  NO_CLANG,
  programPath,
  runNative,
} from '../packages/runtimes/src/wasi/testing/clang.ts';
import { repository } from './testing/command.ts';
import { openNewBag, submitBag } from './testing/dashboard.ts';
import { writeFiles } from './testing/files.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { listener } from './testing/probe.ts';

const test = base.extend({ listener });
test.skip(!hasClang, NO_CLANG);

const DATA = 'The quick brown fox jumps over the lazy dog.';
const ROUNDS = 200;
const INTERRUPTIONS = 3;

test('a plain C program moves between four browsers, and prints what its native build prints', async ({
  server,
  volunteer,
}) => {
  const source = programPath('journey');
  const submitted = server.submit(buildWasm(source, '-msimd128'), [{ rounds: ROUNDS }], {
    appName: 'journey.wasm',
    args: '{rounds}',
    files: { 'data.txt': DATA },
    policy: 'wq',
  });
  const native = runNative(source, [String(ROUNDS)], DATA);
  const bag = await submitted;
  const attempts = async () => (await server.story(bag, 0)).attempts;

  for (let visit = 0; visit < INTERRUPTIONS; visit++) {
    // Throttled, so that the program outlasts every visit, however fast the machine.
    const page = await volunteer({ cpuPercent: 10 });
    await page.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok());
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect
      .poll(attempts, { intervals: [50] })
      .not.toMatchObject({ [visit]: { state: 'leased' } });
    await page.context().close();
  }
  await volunteer();

  const trail = {
    name: 'trail.txt',
    hash: createHash('sha256').update(native.trail).digest('hex'),
  };
  expect(await server.finished(bag)).toMatchObject([{ output: native.stdout, files: [trail] }]);
  const [first, ...resumed] = await attempts();
  expect(new Set([first, ...resumed].map(({ hostId }) => hostId)).size).toBe(INTERRUPTIONS + 1);
  for (const [at, { resumedAtStep }] of resumed.entries()) {
    expect(resumedAtStep).toBeGreaterThan(resumed[at - 1]?.resumedAtStep ?? 0);
  }
});

test('C programs find a known answer, read their files, say why they fail, and reach nothing', async ({
  server,
  folder,
  cli,
  volunteer,
  listener,
}) => {
  await volunteer({ trusted: true });
  writeFiles(folder, {
    'collatz.wasm': buildWasm(`${repository}examples/collatz/collatz.c`),
    'toolbox.wasm': buildWasm(programPath('toolbox')),
    'my data.txt': DATA,
    'rows.csv': `tool,target\ncat,my data.txt\nnetwork,${listener.url}\nassert,\n`,
  });
  const submit = async (...args: string[]) => {
    const { stdout, stderr, code } = await cli(['submit', ...args, '--verify', 'none']);
    expect(code, stderr).toBe(0);
    return Number(stdout);
  };
  const [collatz, toolbox] = await Promise.all([
    submit('collatz.wasm', '--grid', 'from=0..900000:100000', '--args', '{from} 100000'),
    submit(
      ...['toolbox.wasm', '--inputs', 'rows.csv', '--args', '{tool} {target}'],
      ...['--file', 'my data.txt', '--no-checkpoints'],
    ),
  ]);

  const longest = (await server.finished(collatz))
    .map(({ output }) => output)
    .reduce((a, b) => (b.steps > a.steps ? b : a));
  expect(longest).toEqual({ start: 837_799, steps: 524 });

  const [read, network, failed] = await server.finished(toolbox);
  expect(read.output).toBe(DATA);
  expect(network.output).toEqual({ worked: 0 });
  expect(listener.connections).toBe(0);
  expect(JSON.stringify(failed.error)).toMatch(/crashed \(unreachable\) in .*main/);
  expect((await server.story(toolbox, 2)).attempts[0].log).toMatch(/^Assertion failed: argc == 99/);
});

test('the form takes a command, its arguments and the choice of no checkpoints', async ({
  page,
  server,
  volunteer,
}) => {
  const buffer = buildWasm(`${repository}examples/collatz/collatz.c`);
  await openNewBag(page, server.signInLink);
  await page
    .getByLabel('App', { exact: true })
    .setInputFiles({ name: 'collatz.wasm', mimeType: 'application/wasm', buffer });
  await page.getByLabel('Arguments').fill('1 {count}');
  await page.getByLabel('Add checkpoints').uncheck();
  await page.getByLabel('Write a grid').check();
  await page.getByLabel('Grid', { exact: true }).fill('count=100');
  await page.getByLabel('Verification').selectOption('none');
  const request = page.waitForRequest(
    (each) => each.method() === 'POST' && each.url().endsWith('/bags'),
  );
  const bag = await submitBag(page);
  expect((await request).postDataJSON()).toMatchObject({ checkpoints: false });
  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: { start: 97, steps: 118 } }]);
});
