import { SQUARE, squareUnless, writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';

const SQUARES = [
  { index: 0, input: { n: 1 }, output: { square: 1 } },
  { index: 1, input: { n: 2 }, output: { square: 4 } },
  { index: 2, input: { n: 3 }, output: { square: 9 } },
];
const THREE = [{ n: 1 }, { n: 2 }, { n: 3 }];
const linesOf = (text) => text.trimEnd().split(/\r?\n/);
const jsonlOf = (text) => linesOf(text).map((line) => JSON.parse(line));

test('a bag is submitted, steered and read, each time finding the local server', async ({
  cli,
  folder,
  volunteer,
}) => {
  writeFiles(folder, { 'app.js': SQUARE, 'rows.csv': 'n\n1\n2\n3\n' });
  const flags = ['--inputs', 'rows.csv', '--name', 'Squares', '--policy', 'wq', '--verify', 'none'];
  expect(await cli(['submit', 'app.js', ...flags])).toMatchObject({ code: 0, stdout: '1\n' });

  expect(await cli(['pause', '1'])).toMatchObject({ code: 0, stdout: '' });
  expect(JSON.parse((await cli(['status', '1', '--json'])).stdout)).toMatchObject({
    name: 'Squares',
    policy: 'wq',
    state: 'paused',
    tasks: { total: 3, waiting: 3, running: 0, done: 0, failed: 0 },
  });
  expect((await cli(['results', '1'])).stderr).toContain('--wait');

  await cli(['resume', '1']);
  await volunteer();
  const waited = await cli(['results', '1', '--wait', '--format', 'jsonl']);
  expect(waited.code).toBe(0);
  expect(jsonlOf(waited.stdout)).toEqual(SQUARES);
  expect(linesOf((await cli(['results', '1'])).stdout)).toEqual([
    'index,n,square',
    '0,1,1',
    '1,2,4',
    '2,3,9',
  ]);
  expect((await cli(['status'])).stdout).toBe('Bag 1, Squares, is done: 100% 3/3 done\n');
});

test('run bundles imports, passes files and a seed, and agrees with try', async ({
  cli,
  folder,
  volunteer,
}) => {
  writeFiles(folder, {
    'app.ts': `import { twice } from './twice.ts';
      export default async ({ n }: { n: number }, task) =>
        ({ byte: twice((await task.file('bytes.bin'))[n]), draw: task.random() });`,
    'twice.ts': 'export const twice = (x: number): number => 2 * x;',
    'bytes.bin': Uint8Array.of(0, 255),
  });
  await volunteer();
  const flags = ['app.ts', '--grid', 'n=1', '--file', 'bytes.bin', '--verify', 'none'];
  const ran = await cli(['run', ...flags, '--seed', '7', '--format', 'jsonl', '--provenance']);
  const [{ output, provenance }] = jsonlOf(ran.stdout);
  expect(provenance).toMatchObject({ seed: 7, verifiedBy: 'none', dataHash: expect.any(String) });
  expect(output.byte).toBe(510);
  expect(JSON.parse((await cli(['try', '--once', ...flags, '--seed', '7'])).stdout)).toEqual(
    output,
  );
  expect(JSON.parse((await cli(['try', '--once', ...flags])).stdout).draw).not.toBe(output.draw);
});

test('run fails with the stack of a failed task, and retry runs that task again', async ({
  cli,
  folder,
  server,
  volunteer,
}) => {
  writeFiles(folder, {
    'app.js': `export default ({ n }) => {
      if (n === 2) throw new Error('two \\x1b[2J\\x07is out');
      return { square: n * n };
    };`,
  });
  const page = await volunteer({ trusted: true });
  const { code, stdout, stderr } = await cli([
    'run',
    'app.js',
    '--grid',
    'n=1..3',
    '--verify',
    'none',
  ]);
  expect(code).toBe(1);
  expect(linesOf(stdout)[3]).toMatch(/^2,3,9/);
  expect(stderr).toMatch(/Task 1 failed on \{"n":2\}:\n.*two .*is out\n.*app\.js:2:/);
  expect(stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);

  await page.context().close();
  expect((await cli(['retry', '1'])).code).toBe(0);
  expect(await server.status(1)).toMatchObject({ state: 'running', tasks: { done: 2, failed: 0 } });
});

test('jsonl follows a running bag, and cancel ends the wait with what there is', async ({
  cli,
  server,
  startCli,
  volunteer,
}) => {
  await server.submit(squareUnless(2), THREE, { policy: 'wq' });
  const waiting = startCli(['results', '1', '--wait', '--format', 'jsonl']);
  await volunteer({ cores: 2 });
  await expect.poll(() => server.results(1)).toHaveLength(2);
  await waiting.says(/"index":0.*\n/);
  expect(jsonlOf(waiting.stdout)).toEqual([SQUARES[0]]);

  await cli(['cancel', '1']);
  const { code, stdout, stderr } = await waiting.finished;
  expect(code).toBe(1);
  expect(jsonlOf(stdout)).toEqual([SQUARES[0], SQUARES[2]]);
  expect(stderr).toContain('Bag 1 was cancelled');
});

test('run rides out a server that is killed, and says each notice once', async ({
  folder,
  server,
  startCli,
  volunteer,
}) => {
  writeFiles(folder, { 'app.js': SQUARE });
  const run = startCli(['run', 'app.js', '--grid', 'n=1..3', '--format', 'jsonl']);
  await run.says(/0\/3 done/);
  const [notice] = (await server.status(1)).notices;
  await server.kill();
  await run.says(/Waiting for it to come back/);
  await server.start();
  await volunteer({ trusted: true });

  const { code, stdout, stderr } = await run.finished;
  expect(code).toBe(0);
  expect(jsonlOf(stdout)).toEqual(SQUARES);
  expect(stderr.split(notice.message)).toHaveLength(2);
});

test('Ctrl-C leaves the bag running, and a closed pipe is no error', async ({
  server,
  startCli,
}) => {
  await server.submit(SQUARE, THREE);
  const waiting = startCli(['results', '1', '--wait']);
  await waiting.says(/0\/3 done/);
  expect(await waiting.stop('SIGINT')).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('tabgrid results 1 --wait'),
  });
  expect((await server.status(1)).state).toBe('running');

  const unread = startCli(['status', '1']);
  unread.child.stdout.destroy();
  expect(await unread.finished).toMatchObject({ code: 0, stderr: '' });
});

test.describe('with a small limit on files', () => {
  test.use({ serverFlags: ['--limit', 'fileBytes=1000', '--limit', 'appBytes=100000'] });

  test('each mistake gets one line that names it, and makes no bag', async ({
    cli,
    folder,
    server,
  }) => {
    writeFiles(folder, {
      'app.js': SQUARE,
      'compare.js': `${SQUARE} export const compare = 1;`,
      'broken.js': 'export default (',
      'ragged.csv': 'a,b\n1,2\n1,2,3\n',
      'big.bin': new Uint8Array(20_000_000),
    });
    const submit = ['submit', 'app.js', '--grid', 'n=1'];
    const mistakes: [string[], RegExp][] = [
      [['submit', 'app.js'], /--inputs FILE or --grid/],
      [[...submit, '--inputs', 'ragged.csv'], /not both/],
      [['submit', 'gone.js', '--grid', 'n=1'], /gone\.js does not exist/],
      [['submit', 'broken.js', '--grid', 'n=1'], /broken\.js/],
      [['submit', 'app.jl', '--grid', 'n=1'], /app\.jl is not an app/],
      [['submit', 'app.js', '--inputs', 'ragged.csv'], /ragged\.csv.*row 3/i],
      [[...submit, '--args', '{n}'], /--args is for commands and plain scripts/],
      [[...submit, '--file', 'gone'], /gone does not exist/],
      [[...submit, 'broken.js'], /Give one app/],
      [[...submit, '--file', 'app.js', '--file', './app.js'], /Two files are named app\.js/],
      [[...submit, '--file', 'big.bin'], /big\.bin.*fileBytes/],
      [[...submit, '--policy', 'fastest'], /fastest.*wqr-psm/],
      [[...submit, '--verify', 'sometimes'], /none/],
      [[...submit, '--error-target', '0.5'], /--error-target.* to 0\.02/],
      [[...submit, '--timeout', '0'], /--timeout.* from 1 /],
      [['submit', 'compare.js', '--grid', 'n=1'], /compare that is not a function/],
      [[...submit, '--seed', '1.5'], /whole number/],
      [['status', '99'], /bag 99/i],
      [['status', 'first'], /number of a bag/],
      [['status', '--token', 'wrong'], /refused the token/],
    ];
    for (const [args, message] of mistakes) {
      const { code, stdout, stderr } = await cli(args);
      expect.soft({ args, code, stdout }).toEqual({ args, code: 1, stdout: '' });
      const said = linesOf(stderr).filter((line) => !line.startsWith('Uploading'));
      expect.soft(said).toEqual([expect.stringMatching(message)]);
    }
    expect(await server.bags()).toEqual([]);
  });
});

test('try needs no server, and keeps the output apart from the log', async ({ cli, folder }) => {
  writeFiles(folder, {
    'app.ts': `export default ({ n }: { n: number }) => {
      console.log('working on', n);
      if (n === 6) throw new RangeError('too big');
      return { square: n * n };
    };`,
  });
  const good = await cli(['try', 'app.ts', '--grid', 'n=5,6', '--once']);
  expect(good).toMatchObject({ code: 0, stdout: '{"square":25}\n' });
  expect(good.stderr).toMatch(/working on 5\nTask 0 took \d/);

  const bad = await cli(['try', 'app.ts', '--grid', 'n=5,6', '--index', '1']);
  expect(bad).toMatchObject({ code: 1, stdout: '' });
  expect(bad.stderr).toMatch(/too big\n.*app\.ts:3:/);
});
