import { parsePath } from '@tabgrid/core';
import { runtimeFor } from '@tabgrid/runtimes';
import { expect, test } from 'vitest';
import { fileDifference, outputDifference } from './difference.ts';

const resultOf = (value, files = undefined) => ({ output: JSON.stringify(value), files });
const between = (a, b, app = 'app.js', ignore = []) =>
  outputDifference(resultOf(a), resultOf(b), { tolerance: 1e-9, ignore, runtime: runtimeFor(app) });

test.each([
  [{ a: 1, b: [1, 2] }, { b: [1, 3], a: 1 + 1e-12 }, 'app.js', 'output.b[1] was 2, and then 3'],
  [{ b: [{ c: 2 }] }, { b: [{ c: 3 }] }, 'app.py', "output['b'][0]['c'] was 2, and then 3"],
  [{ 'a b': 1 }, {}, 'app.js', 'output["a b"] was 1, and then absent'],
  [[1], [1, null], 'app.js', 'output[1] was absent, and then null'],
  [[], {}, 'app.js', 'output was [], and then {}'],
  ['same\n1\n', 'same\n2\n', 'app.wasm', 'line 2 of stdout was "1", and then "2"'],
  ['same\n', 'same\n\nmore', 'app.js', 'line 3 of output was absent, and then "more"'],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, 'app.js', undefined],
])('the difference of %j and %j is located for %s', (a, b, app, said) => {
  expect(between(a, b, app)?.text).toBe(said);
});

test.each([
  'output.runs[0].took',
  'output.runs[*].took',
  "output['runs'][0]['took']",
  'output["runs"][]["took"]',
  'runs.*.took',
  ' runs ',
])('--ignore %s leaves the part out', (path) => {
  const [a, b] = [1, 2].map((took) => ({ runs: [{ took }], sum: took }));
  expect(between(a, b, 'app.js', [path]).text).toBe('output.sum was 1, and then 2');
});

test.each(['output', '', 'output.', 'output[a]', 'a..b'])('--ignore "%s" is refused', (path) => {
  expect(() => parsePath(path)).toThrow('--ignore takes a part of the output');
});

test('the path that is offered to --ignore covers every item, and holds nothing of a shell', () => {
  expect(between([{ took: 1 }], [{ took: 2 }]).path).toBe('"output[*].took"');
  expect(between({ '$(x)': 1 }, { '$(x)': 2 }).path).toBeUndefined();
});

test('a file that only one run saved is a difference', () => {
  const saved = resultOf(1, [{ name: 'a.png', hash: '0' }]);
  expect(fileDifference(resultOf(1), saved).text).toBe('only one saved the file a.png');
  expect(fileDifference(saved, saved)).toBeUndefined();
});
