import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const store = 'apps/server/src/**/*.store.test.ts';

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
        test: {
          name: 'store',
          include: [store],
          globalSetup: 'apps/server/src/testing/global-setup.ts',
        },
      },
    ],
  },
});
