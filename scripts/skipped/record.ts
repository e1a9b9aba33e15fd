// What each test runner skipped in its latest run. The runners are separate processes, so a file holds it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Skipped {
  file: string;
  title: string;
  why: string | undefined;
}

export const RUNNERS = ['vitest', 'playwright'] as const;
type Runner = (typeof RUNNERS)[number];

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = process.env.TABGRID_TEST_RECORDS ?? join(root, 'node_modules/.cache/skipped-tests');

export function record(runner: Runner, tests: Skipped[]): void {
  mkdirSync(folder, { recursive: true });
  const named = tests.map((test) => ({ ...test, file: relative(root, test.file) }));
  writeFileSync(join(folder, `${runner}.json`), JSON.stringify(named));
}

export function recorded(runner: Runner): Skipped[] {
  return JSON.parse(readFileSync(join(folder, `${runner}.json`), 'utf8'));
}
