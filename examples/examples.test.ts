import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import ising from './ising/app.js';
import { rowsOnCpu } from './lattice/cpu.js';
import primes from './primes/app.js';
import queens from './queens/app.ts';
import { runResumed, runStraight } from './testing/run-app.ts';

function readRows(example) {
  const text = readFileSync(new URL(`${example}/inputs.csv`, import.meta.url), 'utf8');
  const [columns, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(columns.map((name, i) => [name, Number(row[i])])));
}

async function outputsOf(app, inputs) {
  const runs = await Promise.all(inputs.map((input) => runStraight(app, input)));
  return runs.map((run) => run.output);
}

const sumOf = (outputs, column) => outputs.reduce((sum, output) => sum + output[column], 0);

test('the primes table counts 50,847,534 primes below 1e9', async () => {
  expect(sumOf(await outputsOf(primes, readRows('primes')), 'count')).toBe(50_847_534);
});

test.each([
  [0, 2, 0],
  [2, 3, 1],
  [0, 26, 9],
  [89, 97, 1],
  [49, 50, 0],
])('primes in [%i, %i) number %i', async (from, to, count) => {
  expect((await runStraight(primes, { from, to })).output).toEqual({ count });
});

test('the queens table counts 365,596 solutions for 14 queens', async () => {
  expect(sumOf(await outputsOf(queens, readRows('queens')), 'solutions')).toBe(365_596);
});

test('a full grid, with its attacking pairs, counts 92 solutions for 8 queens', async () => {
  const grid = Array.from({ length: 64 }, (_, i) => ({ n: 8, first: i >> 3, second: i & 7 }));
  expect(sumOf(await outputsOf(queens, grid), 'solutions')).toBe(92);
});

test("the Ising magnetization below the critical temperature is Onsager's", async () => {
  const { output } = await runStraight(ising, { t: 2, sweeps: 4_000 });
  expect(output.magnetization).toBeCloseTo((1 - Math.sinh(2 / 2) ** -4) ** (1 / 8), 2);
});

test('the Ising susceptibility peaks at the step nearest 2.269185', async () => {
  const inputs = [2.1, 2.2, 2.3, 2.4, 2.5].map((t) => ({ t }));
  const heights = (await outputsOf(ising, inputs)).map((output) => output.susceptibility);
  expect(inputs[heights.indexOf(Math.max(...heights))].t).toBe(2.3);
});

test.each([
  ['primes', primes, { from: 0, to: 3_000_000 }],
  ['queens', queens, { n: 10, first: 1, second: 3 }],
  ['ising', ising, { t: 2.3, size: 8, sweeps: 20 }],
])('%s resumes from a checkpoint to the same output, repeating no step', async (_, app, input) => {
  const straight = await runStraight(app, input);
  expect(await runResumed(app, input, 6)).toEqual({
    output: straight.output,
    steps: straight.steps - 6,
  });
});

// OEIS A000328. The kernel is held to the same figures in e2e/webgpu.spec.ts.
test.each([
  [10, 317],
  [1000, 3_141_549],
])("the lattice kernel's twin finds, within %i, %i points", (radius, points) => {
  expect(4 * rowsOnCpu(radius, 0, radius + 1).reduce((a, b) => a + b) + 1).toBe(points);
});
