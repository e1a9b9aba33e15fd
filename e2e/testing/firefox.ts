import { spawnSync } from 'node:child_process';
import type { TestInfo } from '@playwright/test';
import puppeteer, { type Page } from 'puppeteer-core';
import { test as base } from './fixtures.ts';

const executablePath = ['firefox-esr', 'firefox']
  .map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim())
  .find(Boolean);

/** Keeps Firefox from contacting anything but the test's servers, which need no DNS. */
const QUIET_PREFS = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** Playwright drives only its own build of Firefox, so the installed one is driven by Puppeteer. */
export function launchFirefox(testInfo: TestInfo, env = {}, prefs = {}) {
  if (!executablePath) {
    const message = 'Firefox was not found: install firefox-esr to run its tests.';
    if (process.env.CI) throw new Error(message);
    console.log(message);
    testInfo.skip(true, message);
  }
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { ...QUIET_PREFS, ...prefs },
    // Without this, a release build ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', ...env },
    timeout: 90_000,
  });
}

export const test = base.extend<{ firefox: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  firefox: async ({}, use, testInfo) => {
    const browser = await launchFirefox(testInfo);
    await use(await browser.newPage());
    await browser.close();
  },
});

export async function startComputingIn(firefox: Page, url: string, { throttled = false } = {}) {
  await firefox.goto(url);
  // A click lands in the middle of the slider.
  if (throttled) await firefox.locator('.slider:nth-child(2) input').click();
  await firefox.locator('button::-p-text(Start computing)').click();
}
