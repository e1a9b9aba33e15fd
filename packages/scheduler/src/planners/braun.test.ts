import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needsPublicData, PUBLIC_DATA } from '../../../../scripts/skipped/public-data.ts';
import { planners } from './registry.ts';

const NAMES = ['olb', 'met', 'mct', 'min-min', 'max-min', 'sufferage', 'sort-median'];
const matrices = ['c', 'i'].flatMap((kind) =>
  ['hihi', 'hilo', 'lohi', 'lolo'].map((spread) => `u_${kind}_${spread}.0`),
);

test.for(matrices)("Braun's matrix %s gives the reference makespans", needsPublicData, (matrix) => {
  const read = (path) => readFileSync(new URL(path, PUBLIC_DATA), 'utf8');
  const [tasks, machines, , ...times] = read(`braun/${matrix}`).trim().split(/\s+/).map(Number);
  const problem = {
    expected: Array.from({ length: tasks }, (_, i) =>
      times.slice(i * machines, (i + 1) * machines),
    ),
    ready: Array(machines).fill(0),
  };
  const row = read('SOURCES.md')
    .split('\n')
    .find((line) => line.startsWith(`| ${matrix} `));

  const makespans = NAMES.map((name) =>
    Math.max(
      ...planners
        .get(name)(problem)
        .map(({ end }) => end),
    ).toFixed(1),
  );
  expect(makespans).toEqual(row.match(/\d+\.\d(?= )/g).slice(0, NAMES.length));
});
