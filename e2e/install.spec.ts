import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { writeFiles } from './testing/files.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { NO_PYTHON, pythonWith } from './testing/python.ts';

// Both tests share one installation.
base.describe.configure({ mode: 'default' });
let project: string;

base.beforeAll(() => {
  base.setTimeout(300_000);
  project = mkdtempSync(join(tmpdir(), 'tabgrid-installed-'));
  const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const tarball = npm(['pack', '--silent', '--pack-destination', project], repository).trim();
  npm(['install', '--prefix', project, '--prefer-offline', '--no-audit', `./${tarball}`], project);
});
base.afterAll(() => rmSync(project, { recursive: true, force: true }));

const test = base.extend({
  folder: async ({ folder }, use) => {
    symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'));
    await use(folder);
  },
});

test.use({ fullBrowser: true });

test('installed from its tarball, tabgrid counts the primes below a billion and shows its manual', async ({
  folder,
  startCli,
}) => {
  test.setTimeout(400_000);
  const installed = { program: [join(folder, 'node_modules/.bin/tabgrid')] };

  const serve = startCli(['serve', '--port', '0'], installed);
  const [, link] = await serve.says(/Volunteer link: +(\S+)\n/);
  await startCli(['host', link, '--cores', '2'], installed).says(/Lending/);
  const example = 'node_modules/tabgrid/examples/primes';
  const run = ['run', `${example}/app.js`, '--inputs', `${example}/inputs.csv`];
  const { code, stdout, stderr } = await startCli(run, installed).finished;

  expect(code, stderr).toBe(0);
  const [header, ...rows] = stdout
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const counts = rows.map((row) => Number(row[header.indexOf('count')]));
  expect(counts.reduce((sum, count) => sum + count)).toBe(50_847_534);

  const tutorial = await fetch(new URL('/manual/start/tutorial.html', link));
  expect(await tutorial.text()).toContain('<h1 id="tutorial">Tutorial</h1>');
});

const blocksOf = (page) =>
  [...readFileSync(join(repository, 'docs', page), 'utf8').matchAll(/^```\w*\n(.*?)^```/gms)].map(
    ([, code]) => code,
  );
const [client] = blocksOf('scientist/scripts.md');
const [, recipe, printed] = blocksOf('scientist/executor.md');
const python = pythonWith('tabgrid');

const MORE = `import { connect } from 'tabgrid';
const grid = connect();
const bag = await grid.submit(({ n }) => { if (n === 2) throw new Error('even'); return n; }, [{ n: 1 }]);
await bag.extend([{ n: 2 }]);
for await (const row of bag.results()) {
  // @ts-expect-error: a failed task has no output.
  () => row.output.toFixed();
  // @ts-expect-error: the inputs have no such column.
  row.input.m;
  console.log(row.error ? row.error.message : row.output.toFixed(1));
}
for await (const _ of grid.map((n) => n || new Promise(() => {}), [1, 0])) break;
const sized = await grid.submit(
  async ({ text }, task) => (await task.file(text)).byteLength,
  [{ text: 'four.txt' }],
  { fileColumns: ['text'], reduce: (_, task) => Object.keys(task.parents).length, atHome: true },
);
for await (const row of sized.results()) console.log(row.output);
`;

test('the scripts of the manual run as they stand, against the installed package', async ({
  folder,
  server,
  cli,
  startCli,
}) => {
  writeFiles(folder, {
    'client.mjs': client,
    'more.mjs': MORE,
    'recipe.py': recipe,
    'four.txt': 'four',
  });
  const env = { TABGRID_SERVER: server.url, TABGRID_TOKEN: server.token };
  const output = async (args, options = {}) => {
    const { code, stdout, stderr } = await cli(args, options);
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  };
  const node = (...args) =>
    output(args, { program: [process.execPath], env: { FORCE_COLOR: '0' } });
  await startCli(['host', server.url, '--cores', '2']).says(/Lending/);

  const tsc = join(repository, 'node_modules/typescript/bin/tsc');
  const strict = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext'];
  await node(tsc, ...strict, 'client.mjs', 'more.mjs');
  expect(await node('client.mjs')).toBe('1 1\n2 4\n3 9\n');
  expect(await node('more.mjs')).toBe('1.0\neven\n4\n1\n');
  expect((await server.bags())[1].state).toBe('cancelled');

  const copy = (await output(['clone', '1', '--name', 'Again'])).trim();
  await output(['extend', copy, '--grid', 'n=12']);
  await output(['delete', '1']);
  expect(await output(['results', copy, '--wait'])).toMatch(/^2,3,9\s+3,12,144$/m);
  await expect(server.status(1)).rejects.toThrow('404');

  test.skip(!python, NO_PYTHON);
  expect(await output(['recipe.py'], { program: [python], env })).toBe(printed);
});
