import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NO_PYTHON, pythonWith } from '../../../../../e2e/testing/python.ts';
import { skipUnless } from '../../../../../scripts/skipped/skip-unless.ts';
import { packageSourcesOf } from '../../packages/sources.ts';
import { Catalogue } from '../build/catalogue.ts';
import { readDistribution } from '../build/pyodide.ts';
import { appOf, interpreter, taskOf } from '../testing/harness.ts';

const native = pythonWith('numpy');

const needsNumPy = skipUnless(native, NO_PYTHON);

test("NumPy's whole numbers are those of a native NumPy", needsNumPy, async () => {
  const catalogue = new Catalogue(packageSourcesOf(['pyodide=off']), await readDistribution());
  const { file, bytes } = await catalogue.best('numpy', []);
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-test-'));
  writeFileSync(join(folder, file), bytes);
  await interpreter.pyodide.loadPackage(join(folder, file), { messageCallback() {} });
  rmSync(folder, { recursive: true });

  const path = join(import.meta.dirname, '../testing/whole-numbers.py');
  const expected = JSON.parse(execFileSync(native, [path], { encoding: 'utf8' }));
  const got = await appOf(readFileSync(path, 'utf8'), { script: {} })({}, taskOf());
  expect(expected['a.sum()']).toBe('int64 5000050000');
  expect(got).toEqual(expected);
});
