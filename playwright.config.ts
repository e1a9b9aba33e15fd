import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/testing/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/testing/global-setup.ts',
  // Tests compute on real cores, so they run one at a time. A retry would hide a flake.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions() },
});
