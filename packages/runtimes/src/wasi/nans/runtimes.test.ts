// Whole runtimes, compiled as by a worker that is to make the NaNs of the other processor.
import { expect, test } from 'vitest';
import { fixNans } from '../../../../../apps/web/src/sandbox/worker/neutral/nans.ts';
import { skipUnless } from '../../../../../scripts/skipped/skip-unless.ts';
import { taskOf } from '../../common/testing/task.ts';
import { buildWasm, hasClang, NO_CLANG, programPath } from '../testing/clang.ts';
import { load, run } from '../testing/run.ts';
import { processorHere } from './nans.ts';

const other = processorHere() === 'x86' ? 'arm' : 'x86';
const [TOP, PRINTED] = other === 'x86' ? ['ff', '-nan'] : ['7f', 'nan'];
fixNans(other);

test(
  "C prints that processor's NaN, also after deep recursion",
  skipUnless(hasClang, NO_CLANG),
  async () => {
    const module = await load(buildWasm(programPath('nans')));
    expect((await run(module, '0', { moves: true })).output).toBe(
      `${PRINTED} ${PRINTED} nan 2.0\n`,
    );
  },
);

test("Python and NumPy write that processor's NaN", async () => {
  const { appOf } = await import('../../python/testing/harness.ts');
  const { loadNumPy } = await import('../../python/testing/numpy.ts');
  await loadNumPy();
  const app = appOf(`import math, struct, numpy as np
def run(input, task):
    ratios = np.zeros(9) / np.array([0.0] * 8 + [1.0])
    return [struct.pack(">d", math.inf * input).hex(), ratios.astype(">f8").tobytes().hex()]`);
  const nan = `${TOP}f8000000000000`;
  expect(await app(0, taskOf())).toEqual([nan, nan.repeat(8) + '0'.repeat(16)]);
});

test("R writes that processor's NaN, and keeps NA apart from it", async () => {
  const { appOf } = await import('../../r/testing/harness.ts');
  const app = appOf(`run <- function(input, task) list(
    paste(writeBin(input / input, raw(), endian = "big"), collapse = ""),
    is.nan(c(NA_real_ + input, input / input)), det(diag(2) * 3))`);
  expect(await app(0)).toEqual([`${TOP}f8000000000000`, [false, true], expect.closeTo(9)]);
});
