import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { openNewBag, submitBag, textFile } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';

const example = (name: string) => join(repository, 'examples/gaps', name);

// Only the referee or a trusted host runs a reduce.
test.use({ serverFlags: ['--referee', '1'] });

// The example, with the tasks at which tabs close long enough to be caught running.
const paced = `
import app from './app.js';

export default async function run(input, task) {
  if (['scan-1', 'low'].includes(input.id)) await new Promise((resolve) => setTimeout(resolve, 2000));
  return app(input, task);
}`;
const report = `export default (_, { parents }) =>
  ({ tasks: Object.keys(parents).length, primes: parents.all.count, gap: parents.all.gap, after: parents.all.gapAfter });`;

test('a workflow of three stages and a reduce gives its known answer while tabs close', async ({
  page,
  server,
  volunteer,
}, testInfo) => {
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', { exact: true }).setInputFiles(textFile('paced.js', paced));
  await page.getByLabel('Modules').setInputFiles([example('app.js'), example('join.js')]);
  await page.getByLabel('Reduce').setInputFiles(textFile('report.js', report));
  await page.getByLabel('Table', { exact: true }).setInputFiles(example('inputs.csv'));
  await page.getByLabel('Verification').selectOption('none');
  const bagId = await submitBag(page);
  const graph = page.getByRole('region', { name: 'Graph' });
  await expect(graph.getByRole('link', { name: 'all blocked' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Critical path' }).getByRole('link')).toHaveText([
    'scan-1',
    'low',
    'all',
    'reduce',
  ]);

  // One volunteer at a time, and each closes its tab in the middle of a stage.
  for (const index of [0, 8]) {
    const tab = await volunteer({ cores: 2 });
    await tab.getByRole('progressbar', { name: `Task ${index}`, exact: true }).waitFor();
    await tab.close({ runBeforeUnload: true });
    if (index === 8)
      await page.screenshot({ path: testInfo.outputPath('graph.png'), fullPage: true });
  }
  await volunteer({ cores: 2 });

  const reduced = page.getByRole('region', { name: 'Reduced result' }).locator('pre');
  await server.finished(bagId);
  // OEIS A006880, A005250 and A002386.
  expect(JSON.parse(await reduced.innerText())).toEqual({
    tasks: 11,
    primes: 5_761_455,
    gap: 220,
    after: 47_326_693,
  });
  await expect(graph.getByRole('link', { name: /done$/ })).toHaveCount(12);
  const { attempts } = await server.story(bagId, 8);
  expect(new Set(attempts.map(({ hostId }) => hostId)).size).toBeGreaterThan(1);
});

test('run tells of the reduce beside the rows, and it may be in another language', async ({
  cli,
  folder,
  volunteer,
}) => {
  writeFileSync(join(folder, 'map.js'), 'export default ({ n }) => ({ square: n * n });');
  writeFileSync(
    join(folder, 'sum.py'),
    'def run(input, task):\n    return {"sum": sum(p["square"] for p in task.parents.values())}\n',
  );
  await volunteer();
  const { stdout, stderr } = await cli([
    'run',
    'map.js',
    '--grid',
    'n=1..10',
    '--reduce',
    'sum.py',
    '--verify',
    'none',
  ]);
  const lines = stdout.trim().split('\n');
  expect([lines[0], lines.at(-1)]).toEqual(['index,n,square', '9,10,100']);
  expect(stderr).toMatch(/The reduce is not among these rows.*385/);
});

test.describe('with a small limit', () => {
  test.use({ serverFlags: ['--limit', 'parentsBytes=10'] });

  test('a reduce over too much output fails, and names the limit', async ({
    server,
    volunteer,
  }) => {
    const code = 'export default () => "0123456789";';
    const bagId = await server.submit(code, [1], {
      reduce: { app: await server.upload('r.js', code) },
    });
    await volunteer({ trusted: true });
    expect((await server.finished(bagId))[1].error.message).toContain('limit parentsBytes (10)');
  });
});
