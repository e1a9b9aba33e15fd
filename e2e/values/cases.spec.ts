// Small inputs whose values were once changed on their way in, through or out.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readValue } from '../../packages/core/src/index.ts';
import { buildWasm, hasClang, NO_CLANG } from '../../packages/runtimes/src/wasi/testing/clang.ts';
import { downloadLines, openNewBag, submitBag, textFile } from '../testing/dashboard.ts';
import { writeFiles } from '../testing/files.ts';
import { expect, test } from '../testing/fixtures.ts';

const CASES = join(import.meta.dirname, 'cases');
const ECHO = 'export default (input) => input;';
const IDS = [
  ['1E4', '3.9', 5],
  ['2E10', '3.10', 5],
  ['0E7', '3.1', 5],
];

/** Each table's rows as lists of cells, and what must be said of it. */
const TABLES = {
  'ids.csv': [IDS, 'clone (text), version (text), dose (integer)'],
  'ids.xlsx': [IDS, 'clone (text), version (text), dose (integer)'],
  'depths.tsv': [
    [
      ['s1', '12,3', 0.5],
      ['s2', '20,10', 0.25],
      ['s3', '20,1', 0.1],
    ],
    'depths (text)',
  ],
  'none.csv': [
    [
      [5, 1],
      [10, 2],
      [null, 3],
    ],
    'max_depth (integer or empty)',
  ],
  'inf.csv': [
    [
      [0.5, 1],
      [10, 2],
      [Infinity, 3],
    ],
    'kappa (number)',
  ],
  'r-write-table.tsv': [
    [
      [1, 10, 0.1, 'a'],
      [2, 20, 0.2, 'b'],
      [3, 30, 0.3, 'c'],
    ],
    'row (integer), n (integer)',
  ],
  'spaces.txt': [
    [
      ['fast', 10, 0.1],
      ['slow', 20, 0.2],
    ],
    'method (text), n (integer), p (number)',
  ],
  'cost.csv': [
    [
      ['a', 0],
      ['b', 12.5],
      ['c', -3],
    ],
    `"cost" was not used as the tasks' size`,
  ],
  'before-after.csv': [
    [
      [1, 120, 118],
      [2, 135, 130],
      [3, 128, 125],
    ],
    'not linked as a workflow',
  ],
  'before-after-chain.csv': [
    [
      [1, 3, 2],
      [2, 2, 3],
      [3, 4, null],
    ],
    'linked as a workflow, by the columns id and after. --no-workflow',
  ],
};

const rowsOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => readValue(line));

test.beforeEach(({ folder }) => {
  cpSync(CASES, folder, { recursive: true });
  writeFiles(folder, { 'echo.js': ECHO });
});

test('each table gives its values through the command', async ({ cli, volunteer }) => {
  await volunteer({ trusted: true });
  const run = (...args) => cli(['run', 'echo.js', ...args]);
  for (const [name, [cells, said]] of Object.entries(TABLES)) {
    const { stdout, stderr } = await run('--inputs', name, '--format', 'jsonl');
    expect(stderr, name).toContain(said);
    expect(
      rowsOf(stdout).map(({ output }) => Object.values(output)),
      name,
    ).toEqual(cells);
  }
  const plain = await run('--inputs', 'before-after-chain.csv', '--no-workflow');
  expect(plain).toMatchObject({ code: 0, stderr: expect.not.stringContaining('workflow') });
  expect((await run('--inputs', 'strand.csv')).stdout).toContain('0,ga,+,ga,+\n1,gb,-,gb,-\n');
  const padded = await run('--grid', 'subject=008..010', '--unordered');
  expect(
    rowsOf(padded.stdout)
      .map(({ output }) => output.subject)
      .sort(),
  ).toEqual(['008', '009', '010']);
  expect(await run('--grid', 'n=1-5,8')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('1..5'),
  });
});

test('each table gives its values in the dashboard', async ({ server, page, volunteer }) => {
  await volunteer({ trusted: true });
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', { exact: true }).setInputFiles(textFile('echo.js', ECHO));
  const table = page.getByLabel('Table', { exact: true });
  const shown = async () =>
    (await page.getByRole('table', { name: 'First rows' }).locator('td').allTextContents()).map(
      (text) => (text === 'Infinity' ? Infinity : JSON.parse(text)),
    );
  for (const [name, [cells, said]] of Object.entries(TABLES)) {
    await table.setInputFiles(join(CASES, name));
    await expect.poll(shown, { message: name }).toEqual(cells.flat());
    const onPage = said.replace('--no-workflow', 'Ticking “id and after are plain data”');
    if (!said.includes('(')) await expect(page.getByText(onPage)).toBeVisible();
  }

  await table.setInputFiles(
    textFile('v.csv', 'v,site,x,seed\n3.1,Zürich,-Inf,18446744073709551615\n3.10,=A1,NaN,1\n'),
  );
  await expect(page.getByText('would be one number')).toBeVisible();
  await page.getByLabel('Column types').fill('v:text');
  await expect(page.getByRole('cell', { name: '"3.10"' })).toBeVisible();
  const bag = await submitBag(page);
  await server.finished(bag);
  const results = page.getByRole('table', { name: 'Results' });
  await expect(results).toContainText('3.1Zürich-Infinity18446744073709551615');
  const download = page.waitForEvent('download');
  expect((await downloadLines(page, 'CSV'))[2]).toMatch(/^1,"3.10",'=A1,NaN,1,/);
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^\ufeffindex/);
  await expect(page.getByText('2 cells of the CSV got an apostrophe')).toBeVisible();
  await results.getByRole('link', { name: 'Task 0' }).click();
  await expect(page.getByText('"x":-Infinity,"seed":18446744073709551615').first()).toBeVisible();
});

test('keys and parents keep their order, and seeds their digits', async ({
  cli,
  folder,
  volunteer,
}) => {
  await volunteer({ trusted: true });
  const run = async (...args) => (await cli(['run', ...args, '--format', 'jsonl'])).stdout;
  const counted = await run('key-order.py', '--inputs', 'key-order.csv');
  expect(counted).toContain('"output":{"40":3,"7":2,"12":1}');
  expect(counted).toContain('"output":{"commonest":"40"}');
  expect(
    rowsOf(await run('draw.py', '--inputs', 'seeds.csv')).map(({ output }) => output.draw),
  ).toEqual([654, 22]);

  writeFiles(folder, {
    'parts.csv': 'id,part\n30,AAA\n10,CCC\n20,GGG\n',
    'part.js': 'export default ({ part }) => part;',
    'join.js': `export default (_, { parents, parentRows }) =>
      [Object.values(parents).join(''), structuredClone({ parents }).parents[10], parentRows[0]];`,
  });
  expect(
    rowsOf(await run('part.js', '--inputs', 'parts.csv', '--reduce', 'join.js', '--reduced')),
  ).toMatchObject([
    { output: ['AAACCCGGG', 'CCC', { id: '30', input: { id: 30, part: 'AAA' }, output: 'AAA' }] },
  ]);
});

test('what a program prints and leaves comes back whole', async ({ cli, folder, volunteer }) => {
  test.skip(!hasClang, NO_CLANG);
  await volunteer({ trusted: true });
  async function outputOf(name, n) {
    writeFiles(folder, { 'app.wasm': buildWasm(join(CASES, name)) });
    const { stdout } = await cli([
      'run',
      'app.wasm',
      '--grid',
      `n=${n}`,
      '--args',
      '{n}',
      '--format',
      'jsonl',
      '--files',
      'got',
    ]);
    return rowsOf(stdout)[0].output;
  }
  expect(await outputOf('mean.c', 0)).toEqual({ mean: Number.NaN, count: 0 });
  expect(await outputOf('third.c', 7)).toBe('0.1428571428571428571428571428571428571428\n');
  await outputOf('table.c', 2);
  expect(readFileSync(join(folder, 'got/0/result.dat'), 'utf8')).toBe('4\n');
});

test('the library gives real values, files and exports', async ({ cli, folder, volunteer }) => {
  await volunteer({ trusted: true });
  writeFiles(folder, {
    'script.mjs': `import assert from 'node:assert/strict';
      import { readFileSync } from 'node:fs';
      import { connect } from '${new URL('../../dist/library.js', import.meta.url)}';
      const input = { seed: 2n ** 64n - 1n, x: NaN, v: 3.5 };
      const app = async (row, task) => (await task.saveFile('a.txt', 'left'), { all: row });
      const bag = await connect().submit(app, [input], { columns: { v: 'text' } });
      let row;
      for await (row of bag.results({ unordered: true, resultFolder: 'got', provenance: true }));
      assert.deepEqual(row.output.all, { ...input, v: '3.5' });
      assert.equal(row.provenance.verifiedBy, 'trusted-host');
      assert.equal(readFileSync(row.files[0].path, 'utf8') + (await bag.file(row.files[0])), 'leftleft');
      await bag.save('out.csv', { flatten: true });
      console.log(readFileSync('out.csv', 'utf8').split('\\n')[0]);`,
  });
  expect(await cli(['script.mjs'], { program: [process.execPath] })).toMatchObject({
    code: 0,
    stdout: 'index,seed,x,v,all.seed,all.x,all.v,files\n',
  });
});
