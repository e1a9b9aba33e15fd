// C sources, given to the command as they are.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ serverFlags: ['--referee', '1'] });

const INVERT = `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  int key = fgetc(fopen(argv[1], "r")) + fgetc(fopen("b.key", "r")) + atoi(getenv("ADD"));
  for (int each; (each = getchar()) != EOF;) putchar(each ^ key);
  return 10;
}`;

const SETTLED_MIB = 24;
/** Fills its memory with noise once, and then only reads it. */
const SETTLED = `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  long count = atol(argv[1]) << 17;
  unsigned long *table = malloc(8 * count), state = 1;
  for (long i = 0; i < count; i++) table[i] = state = (state ^ state >> 29) * 6364136223846793005ul + 1;
  for (long i = atol(argv[2]); i--;) state = (state ^ state >> 29) * 6364136223846793005ul + (i % 4096 ? 1 : table[state % count]);
  printf("%lx", state);
}`;

test('a source runs with a folder, a glob, a file on stdin, a binary stdout and a status of its own', async ({
  cli,
  folder,
  volunteer,
}) => {
  await Promise.all([volunteer(), volunteer()]);
  const long = 'ACGT'.repeat(400_000);
  writeFiles(folder, {
    'invert.c': INVERT,
    'keys/deep/first': 'd',
    'a.key': '',
    'b.key': 'd',
    'long.txt': long,
    'rows.csv': 'text,add\nlong.txt,1\n',
  });
  const { code, stdout, stderr } = await cli([
    ...[
      'run',
      'invert.c',
      '--inputs',
      'rows.csv',
      '--args',
      'keys/deep/first',
      '--env',
      'ADD={add}',
    ],
    ...['--file', 'keys', '--file', 'a.key', 'b.key', '--file-column', 'text', '--stdin', '{text}'],
    ...['--stdout', 'inverted', '--ok-exit', '0,10', '--files', 'got', '--format', 'jsonl'],
  ]);
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout).output).toEqual({ status: 10 });
  expect(
    readFileSync(join(folder, 'got/0/inverted')).equals(
      Buffer.from(long).map((byte) => byte ^ 201),
    ),
  ).toBe(true);
});

test('an endless loop fails at --max-seconds, though it keeps saving', async ({
  cli,
  folder,
  volunteer,
}) => {
  await volunteer({ trusted: true });
  writeFiles(folder, { 'loop.c': 'int main() { for (volatile unsigned n;;) n++; }' });
  const { code, stdout } = await cli(['run', 'loop.c', '--grid', 'n=1', '--max-seconds', '1']);
  expect(code).not.toBe(0);
  expect(stdout).toContain('no result after 1s of computing');
});

test('a large state is sent once, and then moves between visitors by its changes', async ({
  cli,
  folder,
  server,
  volunteer,
}) => {
  test.slow();
  writeFiles(folder, { 'settled.c': SETTLED });
  const args = [String(SETTLED_MIB), String(SETTLED_MIB * 3e7)];
  const submitted = await cli([
    'submit',
    'settled.c',
    '--grid',
    'n=1',
    '--args',
    args.join(' '),
    '--policy',
    'wq',
    '--verify',
    'none',
  ]);
  const bag = Number(submitted.stdout);
  const attempts = async () => (await server.story(bag, 0)).attempts;
  const sent: number[][] = [];
  for (const visit of [0, 1]) {
    const page = await volunteer({ cpuPercent: 10 });
    const sizes: number[] = [];
    sent.push(sizes);
    page.on('requestfinished', async (request) => {
      if (request.method() === 'PUT')
        sizes.push(Number(await request.headerValue('content-length')));
    });
    const isEnough = (size: number) => visit > 0 || size > 0.1 * SETTLED_MIB * 2 ** 20;
    await expect.poll(() => sizes.some(isEnough), { timeout: 100_000 }).toBe(true);
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect
      .poll(attempts, { intervals: [50] })
      .not.toMatchObject({ [visit]: { state: 'leased' } });
    await page.context().close();
  }
  await volunteer();
  execFileSync('cc', ['-O2', 'settled.c', '-o', 'settled'], { cwd: folder });
  expect(await server.finished(bag)).toMatchObject([
    { output: execFileSync(join(folder, 'settled'), args, { encoding: 'utf8' }) },
  ]);
  const [, second, third] = await attempts();
  expect(second.resumedAtStep).toBeGreaterThan(0);
  expect(third.resumedAtStep).toBeGreaterThan(second.resumedAtStep);
  expect(Math.max(...sent[1])).toBeLessThan(0.01 * SETTLED_MIB * 2 ** 20);
});
