import { runtimeFor } from '@tabgrid/runtimes';
import { expect, test } from 'vitest';
import { checkRuns } from './checks.ts';

const rules = {
  tolerance: 1e-9,
  ignore: [],
  runtime: runtimeFor('app.js'),
  describe: ({ message }) => message,
};
const resultOf = (value, files = undefined) => ({ output: JSON.stringify(value), files });

/** What is said when the first run gave 1, and each way of starting gives the value named for it. */
async function verdict(values, resumedAt = undefined) {
  const run = async (start) => {
    const value = values[start] ?? 1;
    const report =
      value instanceof Error
        ? { outcome: 'error', error: value }
        : { outcome: 'result', computeMs: 5, ...resultOf(value) };
    return { report, resumedAt: start === 'resumed' ? resumedAt : undefined };
  };
  let last: string;
  try {
    for await (const line of checkRuns({ run }, resultOf(1), rules)) last = line;
  } catch (error) {
    last = `refused: ${error.message}`;
  }
  return last;
}

test.each([
  [{}, 3, /^A run resumed from checkpoint 3 agrees/],
  [{}, undefined, /reached no checkpoint/],
  [{ used: 1 + 1e-12, resumed: 1 - 1e-12 }, 3, /agrees/],
  [{ used: 2, fresh: 3, resumed: 4 }, 3, /^refused: Two runs differ: output was 1, and then 3/],
  [{ used: 2 }, 3, /^refused: Two runs differ, the second in the same worker/],
  [{ used: new Error('unsaveable') }, 3, /^refused: .* failed with unsaveable/],
  [{ resumed: 2 }, 3, /^refused: A run resumed from checkpoint 3 differs/],
  [{ resumed: new Error('no such field') }, 3, /^refused: A run resumed .* no such field/],
  [{ resumed: 2, fresh: 3 }, 3, /^refused: Two runs differ: /],
  [{ resumed: 2 }, undefined, /^refused: Two runs differ: /],
])('runs that give %o, with checkpoint %s, are blamed rightly', async (values, step, said) => {
  expect(await verdict(values, step)).toMatch(said);
});
