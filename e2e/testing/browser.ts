import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../apps/cli/src/browser/chromium.ts';

const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';

function installedBrowser() {
  const downloaded = chromium.executablePath();
  return findChromium() ?? (existsSync(downloaded) ? downloaded : undefined);
}

/** Finds a browser or installs one, and says which. Test processes inherit the choice. */
export function ensureBrowser() {
  if (!installedBrowser()) {
    const hasApt = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
    const command = hasApt
      ? 'apt-get update -qq && apt-get install -y -qq chromium; command -v chromium || npx playwright install --with-deps chromium'
      : 'npx playwright install chromium';
    console.log(`No Chromium, Chrome or Edge was found. Installing one: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync(command, { shell: true, stdio: 'inherit', env });
  }
  process.env.TABGRID_BROWSER = installedBrowser();
  console.log(`Browser tests use ${process.env.TABGRID_BROWSER}`);
}

/** For `test.use({ launchOptions: launchOptions(['--some-flag']) })` too. */
export function launchOptions(flags: string[] = []) {
  return { executablePath: installedBrowser(), args: [...QUIET_FLAGS, ...flags] };
}

/**
 * Debian's Chromium without its toolbars, where that is installed. The full one spends a second
 * drawing them for each profile, even with no window.
 */
export function lightLaunchOptions() {
  const options = launchOptions();
  return existsSync(HEADLESS_SHELL) ? { ...options, executablePath: HEADLESS_SHELL } : options;
}
