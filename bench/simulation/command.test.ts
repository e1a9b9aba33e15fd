import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { parseScenario } from '../../packages/simulator/src/index.ts';
import { headlineScenario } from './command.ts';

test('the headline scenarios are in the repository, and the simulator accepts each', () => {
  const names = readdirSync(new URL('../scenarios', import.meta.url)).map((file) =>
    basename(file, '.json'),
  );
  expect(names).toEqual(
    expect.arrayContaining(['short-tasks', 'long-tasks', 'brief-visits', 'failing-hosts']),
  );
  for (const name of names) expect(parseScenario(headlineScenario(name)).hosts).not.toEqual([]);
});
