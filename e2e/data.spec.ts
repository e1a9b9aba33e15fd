import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openNewBag, submitBag, textFile } from './testing/dashboard.ts';
import { writeFiles } from './testing/files.ts';
import { expect, startComputing, test } from './testing/fixtures.ts';

const SHOUT = `export default async function run({ text }, task) {
  const loud = new TextDecoder().decode(await task.file(text)).toUpperCase();
  await task.saveFile('out/loud é.txt', new TextEncoder().encode(loud));
  return { readable: task.files.length };
}`;

test('a file that 100 tasks read is downloaded once by each host, even across a reload', async ({
  server,
  volunteer,
}) => {
  const data = randomBytes(1_000_000);
  const hash = createHash('sha256').update(data).digest('hex');
  const pages = await Promise.all([volunteer({ cores: 2 }), volunteer({ trusted: true })]);
  const downloads = [0, 0];
  for (const [i, page] of pages.entries()) {
    page.on('request', (request) => request.url().endsWith(hash) && downloads[i]++);
  }
  const app = `export default async ({ at }, task) =>
    (await task.file('data', { start: at, end: at + 1 }))[0];`;
  const rows = Array.from({ length: 100 }, (_, n) => ({ at: n * 9999 }));
  const run = async (verify: string) => {
    const bag = await server.submit(app, rows, { files: { data }, verify });
    const outputs = (await server.finished(bag)).map(({ output }) => output);
    expect(outputs).toEqual(rows.map(({ at }) => data[at]));
  };

  // The first volunteer can settle nothing alone, so both run tasks.
  await run('quorum:2');
  expect(downloads).toEqual([1, 1]);
  await pages[1].context().close();
  await pages[0].reload();
  await run('none');
  expect(downloads).toEqual([1, 1]);
});

test('a column names each task its file, and the files that tasks return are saved', async ({
  server,
  folder,
  cli,
  page,
}) => {
  mkdirSync(join(folder, 'study/texts'), { recursive: true });
  writeFiles(folder, {
    'shout.js': SHOUT,
    'study/rows.csv': 'text\r\ntexts/a.txt\r\ntexts\\b.txt\r\n',
    'study/texts/a.txt': 'first',
  });
  const args = ['run', 'shout.js', '--inputs', 'study/rows.csv', '--file-column', 'text'];
  expect(await cli(args)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Row 2 .*column "text".*b\.txt does not exist/),
  });

  writeFiles(folder, { 'study/texts/b.txt': 'second' });
  // The first upload of a result file is cut off, as by a bad line.
  await page.route('**/attempts/*/files/*', (route) => route.abort(), { times: 1 });
  await page.goto(server.url);
  await startComputing(page);
  const { code, stdout } = await cli([...args, '--verify', 'none', '--files', 'saved']);
  expect(stdout.trim().split(/\r?\n/)).toEqual([
    'index,text,readable,files',
    '0,texts/a.txt,1,0/out/loud é.txt',
    '1,texts\\b.txt,1,1/out/loud é.txt',
  ]);
  expect(code).toBe(0);
  const saved = (index) => readFileSync(join(folder, `saved/${index}/out/loud é.txt`), 'utf8');
  expect([saved(0), saved(1)]).toEqual(['FIRST', 'SECOND']);
});

test("the form takes a file for each row, and a task's page links its result files", async ({
  server,
  page,
  volunteer,
}) => {
  const texts = Array.from({ length: 10 }, (_, n) => textFile(`${n}.txt`, `text ${n}`));
  const table = ['text', ...texts.map(({ name }) => `texts/${name}`)].join('\n');
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', { exact: true }).setInputFiles(textFile('shout.js', SHOUT));
  await page.getByLabel('Table', { exact: true }).setInputFiles(textFile('rows.csv', table));
  await page.getByLabel('Verification').selectOption('none');
  await page.getByText('Files for the tasks to read').click();
  await page.getByLabel('File column').fill('text');
  await page.getByLabel('Files of the rows').setInputFiles(texts.slice(0, 9));
  await page.getByRole('button', { name: 'Submit bag' }).click();
  await expect(page.getByRole('alert')).toContainText(/Row 10 .*9\.txt" is not among the files/);
  await page.getByLabel('Files of the rows').setInputFiles(texts.slice(9));
  await page.getByRole('button', { name: 'Try one row' }).click();
  await expect(page.getByText('Row 0 took')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remove 10 files' })).toBeVisible();
  const bag = await submitBag(page);

  await volunteer();
  await server.finished(bag);
  await page.goto(`${server.url}/dashboard/bags/${bag}/tasks/9`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'out/loud é.txt' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('loud é.txt');
  expect(readFileSync(await download.path(), 'utf8')).toBe('TEXT 9');
});
