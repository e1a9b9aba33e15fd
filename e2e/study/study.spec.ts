// The percolation example, from a sweep to an archive that another server reproduces.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repository } from '../testing/command.ts';
import { writeFiles } from '../testing/files.ts';
import { expect, test } from '../testing/fixtures.ts';
import { Server } from '../testing/server.ts';

const PUBLISHED = 0.592746;

test.use({ serverFlags: ['--referee', '1'] });

test('the percolation study finds the published threshold, and a fresh server repeats every bit', async ({
  server,
  cli,
  folder,
  volunteer,
}) => {
  test.slow();
  cpSync(join(repository, 'examples/threshold'), join(folder, 'examples/threshold'), {
    recursive: true,
  });
  const guide = readFileSync(join(repository, 'examples/README.md'), 'utf8');
  const commands = /## A whole study.*?```sh\n(.*?)\n```/s.exec(guide)?.[1]?.split('\n') ?? [];
  const strangers = [await volunteer(), await volunteer()];
  const printed: string[] = [];
  for (const command of commands) {
    const { code, stdout, stderr } = await cli(command.split(' ').slice(1));
    expect(code, stderr).toBe(0);
    printed.push(stdout);
  }
  for (const page of strangers) await page.context().close();
  const [, , reduced, summary, methods] = printed;
  expect(reduced).toContain('64,20,0.59');
  const [size, rows, , mean, low, high] = summary.trim().split('\n')[3].split(',').map(Number);
  expect([size, rows]).toEqual([64, 20]);
  expect(high - low).toBeLessThan(0.004);
  expect(Math.abs(mean - PUBLISHED)).toBeLessThan(high - low);
  expect(methods).toMatch(/60 tasks with Tabgrid \d.* digit for digit\. We thank the/);
  const source = readFileSync(join(folder, 'examples/threshold/app.js'));
  expect(await server.get('/bags/1/provenance')).toMatchObject({
    sourceHash: createHash('sha256').update(source).digest('hex'),
  });
  expect((await server.story(1, 0)).attempts.some(({ annulled }) => annulled)).toBe(false);

  await server.stop();
  mkdirSync(join(folder, 'fresh'));
  const fresh = await new Server(join(folder, 'fresh'), ['--referee', '1']).start();
  try {
    await volunteer({ url: fresh.url });
    const again = await cli([
      'submit',
      '--archive',
      'threshold.zip',
      '--server',
      fresh.url,
      '--token',
      fresh.token,
    ]);
    expect(again).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('same bits as in the archive: 61 of 61'),
    });
  } finally {
    await fresh.kill();
  }
});

test('a search ends at its hit, and a mended app runs the rows that failed', async ({
  server,
  cli,
  folder,
  volunteer,
}) => {
  writeFiles(folder, {
    'search.js': 'export default ({ n }) => ({ found: n === 400 });',
    'odd.js': 'export default ({ n }) => { if (n === 2) throw new Error("two"); return n; };',
    'mended.js': 'export default ({ n }) => -n;',
  });
  await volunteer();
  const search = await cli(['run', 'search.js', '--grid', 'n=0..19999', '--until', 'found']);
  expect(search).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('has a hit in row 400'),
  });
  expect((await server.status(1)).tasks.done).toBeLessThan(10_000);

  expect((await cli(['run', 'odd.js', '--grid', 'n=1..3'])).code).toBe(1);
  await cli(['retry', '2', '--app', 'mended.js']);
  expect((await server.finished(2)).map(({ output }) => output)).toEqual([1, -2, 3]);
  expect((await cli(['source', '2'])).stdout).toBe('export default ({ n }) => -n;');
});

test('a script mends, summarises, archives and searches', async ({ cli, folder, volunteer }) => {
  const { exports } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  const library = pathToFileURL(join(repository, exports['.'].default));
  writeFiles(folder, {
    'script.mjs': `import { connect } from '${library}';
      const grid = connect();
      async function outputs(bag) {
        const all = [];
        for await (const { output } of bag.results()) all.push(output);
        return all;
      }
      const bag = await grid.submit(({ n }) => n.toFixed(0).length, [{ n: 1 }, { n: 'x' }]);
      await outputs(bag);
      await bag.retry({ app: () => 3 });
      const mended = await outputs(bag);
      const { groups } = await bag.summary();
      await bag.archive('bag.zip');
      const again = await grid.reproduce('bag.zip');
      await outputs(again);
      const search = await grid.submit(({ n }) => ({ found: n === 2 }), { grid: ['n=0..5000'] }, { until: 'found' });
      await outputs(search);
      const { indexes } = await again.comparison();
      console.log(JSON.stringify([mended, groups[0].statistics[0].mean, indexes, (await search.status()).hit]));`,
  });
  await volunteer({ trusted: true });
  const { stdout, stderr } = await cli(['script.mjs'], { program: [process.execPath] });
  // The first row's result came from the earlier app, and so differs when the latest runs it.
  expect(stdout.trim(), stderr).toBe('[[1,3],2,[0],2]');
});
