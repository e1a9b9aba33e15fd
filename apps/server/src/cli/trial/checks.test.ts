import { expect, test } from 'vitest';
import { checkRuns } from './checks.ts';
import { differenceOf } from './difference.ts';

const rules = { tolerance: 1e-9, describe: ({ message }) => message };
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
  for await (const line of checkRuns({ run }, resultOf(1), rules)) last = line;
  return last;
}

test.each([
  [{}, 3, /^A run resumed from checkpoint 3 agrees/],
  [{}, undefined, /reached no checkpoint/],
  [{ used: 1 + 1e-12, resumed: 1 - 1e-12 }, 3, /agrees/],
  [{ used: 2, fresh: 3, resumed: 4 }, 3, /^warning: two runs differ: output was 1, and then 3/],
  [{ used: 2 }, 3, /^warning: two runs differ, the second in the same worker/],
  [{ used: new Error('unsaveable') }, 3, /^warning: .* failed with unsaveable/],
  [{ resumed: 2 }, 3, /^warning: a run resumed from checkpoint 3 differs/],
  [{ resumed: new Error('no such field') }, 3, /^warning: a run resumed .* no such field/],
  [{ resumed: 2, fresh: 3 }, 3, /^warning: two runs differ: /],
  [{ resumed: 2 }, undefined, /^warning: two runs differ: /],
])('runs that give %o, with checkpoint %s, are blamed rightly', async (values, step, said) => {
  expect(await verdict(values, step)).toMatch(said);
});

test.each([
  [{ a: 1, b: [1, 2] }, { b: [1, 3], a: 1 + 1e-12 }, 'output.b[1] was 2, and then 3'],
  [[1], [1, null], 'output[1] was absent, and then null'],
  [[], {}, 'output was [], and then {}'],
  ['same\n1\n', 'same\n2\n', 'line 2 of output was "1", and then "2"'],
  ['same\n', 'same\n\nmore', 'line 3 of output was absent, and then "more"'],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, undefined],
])('the difference of %j and %j is located', async (a, b, said) => {
  expect(await differenceOf(resultOf(a), resultOf(b), rules)).toBe(said);
});

test('a file that only one run saved is a difference', async () => {
  const saved = resultOf(1, [{ name: 'a.png', hash: '0' }]);
  expect(await differenceOf(resultOf(1), saved, rules)).toBe('only one saved the file a.png');
  expect(await differenceOf(saved, saved, rules)).toBeUndefined();
});
