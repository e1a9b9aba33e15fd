import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';

const RESUMED = /resumed from checkpoint \d+ agrees/;
const ENDINGS = { js: RESUMED, ts: RESUMED, python: RESUMED, r: RESUMED, c: /new worker agrees/ };

for (const [lang, ending] of Object.entries(ENDINGS)) {
  test(`the ${lang} starter runs as its guide says`, async ({ cli, folder }) => {
    const { stderr: guide } = await cli(['init', 'starter', '--lang', lang]);
    const cwd = join(folder, 'starter');
    const words = /^ {2}tabgrid (try .*)/m.exec(guide)[1].match(/(?<=")[^"]+(?=" )|[^\s"]+/g);

    const { code, stdout, stderr } = await cli(words, { cwd });
    expect(code, stderr).toBe(0);
    // The primes below 25,000.
    expect(JSON.parse(stdout)).toEqual({ primes: 2762 });
    expect(stderr).toMatch(/Counting from 0 to 25000\nTask 0 took \d/);
    expect(stderr).toMatch(ending);
  });
}

test("the starters' types check the use of task", async ({ cli, folder }) => {
  await Promise.all(['js', 'ts'].map((lang) => cli(['init', lang, '--lang', lang])));
  writeFiles(folder, {
    'wrong.ts': `import type { AppTask } from './ts/tabgrid.js';
      // @ts-expect-error
      export const save = (task: AppTask<number>) => task.checkpoint('text');`,
  });
  const flags = ['--noEmit', '--strict', '--checkJs', '--lib', 'es2022,webworker'];
  const tsc = join(repository, 'node_modules/typescript/bin/tsc');
  const check = [tsc, ...flags, 'js/app.js', 'ts/app.ts', 'wrong.ts'];
  expect(execFileSync(process.execPath, check, { cwd: folder, encoding: 'utf8' })).toBe('');
});

test('init writes nothing when one of its files is there', async ({ cli, folder }) => {
  writeFiles(folder, { 'inputs.csv': 'mine' });
  const { code, stderr } = await cli(['init', '--lang', 'rust']);
  expect(code).toBe(1);
  expect(stderr).toContain('already has inputs.csv');
  expect(readdirSync(folder)).toEqual(['inputs.csv']);
  expect(readFileSync(join(folder, 'inputs.csv'), 'utf8')).toBe('mine');
});
