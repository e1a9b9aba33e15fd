import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ fullBrowser: true });

test('try fails at a checkpoint that leaves something out, however short the task', async ({
  cli,
  folder,
}) => {
  writeFiles(folder, {
    'app.js': `export default async function run({ n }, task) {
      let sum = 0;
      for (let i = task.restored ?? 1; i <= n; i++) {
        sum += i;
        await task.checkpoint(i + 1);
      }
      return { sum };
    }`,
  });
  const { code, stdout, stderr } = await cli(['try', 'app.js', '--grid', 'n=10']);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '{"sum":55}\n' });
  expect(stderr).toContain(
    'A run resumed from checkpoint 3 differs from a straight one: output.sum was 55, and then 49',
  );
});

test('try gives a task its files and WebGPU, saves its results, and sees what setup remembers', async ({
  cli,
  folder,
}) => {
  const large = Buffer.alloc(1_500_000, 'abcdefg');
  writeFiles(folder, {
    'app.js': `export function setup() {
      let runs = 0;
      return () => ++runs;
    }
    export default async function run({ scan }, task) {
      await task.saveFile('copies/scan.bin', await task.file(scan));
      await task.saveFile('runs.txt', String(task.shared()));
      return { files: task.files, gpu: Boolean(await navigator.gpu.requestAdapter()) };
    }`,
    'rows.csv': 'scan\nabsent.bin\nlarge.bin\n',
    'large.bin': large,
    'shared.txt': '',
  });
  const { stdout, stderr } = await cli([
    ...['try', 'app.js', '--inputs', 'rows.csv', '--index', '1', '--webgpu', '--files', 'out'],
    ...['--file', 'shared.txt', '--file-column', 'scan'],
  ]);
  expect(stdout, stderr).toBe('{"files":["shared.txt","large.bin"],"gpu":true}\n');
  expect(readFileSync(join(folder, 'out/1/copies/scan.bin')).equals(large)).toBe(true);
  expect(stderr).toContain('the second in the same worker: the file runs.txt had other bytes');
});

test('try gives a row its parents, and a reduce the first rows', async ({ cli, folder }) => {
  writeFiles(folder, {
    'app.js': 'export default (_, task) => Object.values(task.parents).reduce((a, b) => a + b, 1);',
    'join.js':
      'export default (_, task) => task.parentRows.map((r) => r.input.id + r.output).join();',
    'rows.csv': 'id,after\na,\nb,a\nc,a b\nd,c\n',
  });
  const args = ['try', 'app.js', '--inputs', 'rows.csv', '--reduce', 'join.js'];
  expect(await cli([...args, '--index', '3'])).toMatchObject({ code: 0, stdout: '5\n' });
  expect(await cli([...args, '--reduced'])).toMatchObject({ code: 0, stdout: '"a1,b2,c4"\n' });
});
