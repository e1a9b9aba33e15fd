import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readDistribution } from '../../packages/runtimes/src/python/build/pyodide.ts';
import { expect, test } from '../testing/fixtures.ts';

test("NumPy's generators are each row's own, and go on from a checkpoint", async ({
  cli,
  folder,
}) => {
  const { python, platform } = await readDistribution();
  const wanted = ['--only-binary', ':all:', '--platform', platform, '--python-version', python];
  spawnSync('python3', ['-m', 'pip', 'download', 'numpy', '--no-deps', ...wanted], { cwd: folder });
  const wheel = readdirSync(folder).find((name) => name.endsWith('.whl'));
  test.skip(!wheel, "pip could not download NumPy's wheel for Pyodide.");

  const app = join(import.meta.dirname, 'apps/arrays.py');
  const flags = ['--grid', 'row=0,1', '--seed', '1', '--file', wheel];
  const first = await cli(['try', app, ...flags]);
  expect(first.stderr).toContain('A run resumed from checkpoint 3 agrees');
  const second = await cli(['try', app, ...flags, '--index', '1', '--once']);
  const [a, b] = [first, second].map(({ stdout }) => JSON.parse(stdout));
  // From NumPy on Linux: default_rng(42).normal(size=2), and randn() after seed(3).
  for (const { data, before } of [a, b]) {
    expect([...data, before[0]]).toEqual([
      0.30471707975443135, -1.0399841062404955, 1.7886284734303186,
    ]);
  }
  for (const at of [1, 2, 3]) {
    expect(a.before[at]).not.toBe(b.before[at]);
    expect(a.last[at]).not.toBe(b.last[at]);
  }
});
