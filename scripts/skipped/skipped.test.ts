import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const UNIT = `import { describe, test } from 'vitest';
import { skipUnless } from ${JSON.stringify(here('skip-unless.ts'))};
test('runs', skipUnless(true, 'Never shown.'), () => {});
test('adds', ({ skip }) => skip(true, 'This needs an abacus.'));
describe('slides', skipUnless(false, 'This needs a slide rule.'), () => test('left', () => {}));
test.skip('counts', () => {});`;

const BROWSER = `import { test } from '@playwright/test';
test('runs', () => {});
test('subtracts', () => test.skip(true, 'This needs an abacus.'));`;

test('the tests that either runner skipped are listed under their reasons', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'tabgrid-test-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(here('../../node_modules'), join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'unit.test.js'), UNIT);
  writeFileSync(join(cwd, 'browser.spec.mjs'), BROWSER);
  const env = { ...process.env, TABGRID_TEST_RECORDS: cwd };
  const run = (program, ...args) =>
    execFileSync(here(`../../node_modules/.bin/${program}`), args, { cwd, env, encoding: 'utf8' });

  run('vitest', 'run', 'unit', '--no-cache', '--reporter', here('vitest-reporter.ts'));
  run('playwright', 'test', 'browser', '--reporter', here('playwright-reporter.ts'));
  const printed = run('tsx', here('main.ts'));

  expect(printed).toContain('SKIPPED: 4 of the tests did NOT run.');
  expect(printed).toMatch(/an abacus\.\n.*unit\.test\.js\n +- adds\n.*spec\.mjs\n +- subtracts\n/);
  expect(printed).toMatch(/a slide rule\.\n.*\n +- slides > left\n/);
  expect(printed).toMatch(/No reason was given\.\n.*\n +- counts\n/);
  expect(printed).not.toContain('runs');
});
