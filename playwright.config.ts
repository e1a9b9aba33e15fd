import { defineConfig } from '@playwright/test';
import { lightLaunchOptions } from './e2e/testing/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/testing/global-setup.ts',
  // Most tests spend their time waiting for leases and heartbeats, so even two cores fit three.
  workers: 3,
  fullyParallel: true,
  // A retry would hide a flake.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: [['list'], ['./scripts/skipped/playwright-reporter.ts']],
  use: { launchOptions: lightLaunchOptions(), actionTimeout: 45_000 },
});
