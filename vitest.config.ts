import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const store = 'apps/server/src/**/*.store.test.ts';
const globalSetup = 'apps/server/src/testing/global-setup.ts';
/** Store test files share their modules, which saves seconds in each. A file that mocks one needs its own. */
const mocking = readdirSync('apps/server/src', { recursive: true, encoding: 'utf8' })
  .map((path) => `apps/server/src/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.store.test.ts') && readFileSync(path).includes('vi.mock('));

export default defineConfig({
  test: {
    maxWorkers: Math.max(2, availableParallelism() - 1),
    reporters: ['default', './scripts/skipped/vitest-reporter.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/src/**/*.test.ts', '{bench,examples,scripts}/**/*.test.ts'],
          exclude: [...configDefaults.exclude, store],
        },
      },
      {
        extends: true,
        test: { name: 'store', include: [store], exclude: mocking, isolate: false, globalSetup },
      },
      { extends: true, test: { name: 'store-mocking', include: mocking, globalSetup } },
    ],
  },
});
