import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NO_PYTHON, pythonWith } from '../../../../../e2e/testing/python.ts';
import { skipUnless } from '../../../../../scripts/skipped/skip-unless.ts';
import { appOf, taskOf } from '../testing/harness.ts';
import { loadNumPy } from '../testing/numpy.ts';

const native = pythonWith('numpy');

const needsNumPy = skipUnless(native, NO_PYTHON);

test("NumPy's whole numbers are those of a native NumPy", needsNumPy, async () => {
  await loadNumPy();

  const path = join(import.meta.dirname, '../testing/whole-numbers.py');
  const expected = JSON.parse(execFileSync(native, [path], { encoding: 'utf8' }));
  const got = await appOf(readFileSync(path, 'utf8'), { script: {} })({}, taskOf());
  expect(expected['a.sum()']).toBe('int64 5000050000');
  expect(got).toEqual(expected);
});
