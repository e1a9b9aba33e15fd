import { Refusal } from '@tabgrid/core';
import { type BrowserContext, chromium } from 'playwright-core';
import { findChromium, QUIET_FLAGS, safetyFlags, WEBGPU_FLAGS } from './chromium.ts';

/** Starts the installed browser with no window. Without `profile` it leaves nothing behind. */
export async function launchBrowser(profile = '', webgpu = false): Promise<BrowserContext> {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Refusal(
      'No Chromium, Chrome or Edge was found: install one, or set TABGRID_BROWSER to its path.',
    );
  }
  try {
    return await chromium.launchPersistentContext(profile, {
      executablePath,
      args: [...QUIET_FLAGS, ...safetyFlags(executablePath), ...(webgpu ? WEBGPU_FLAGS : [])],
      // It runs strangers' code, so it keeps its own sandbox; as root it cannot start with it.
      chromiumSandbox: process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
    });
  } catch (error) {
    const reason = /sandbox(ing failed|!)/i.test(String(error))
      ? 'this system does not let it set up its sandbox'
      : reasonOf(error);
    throw new Refusal(
      `${executablePath} did not start (${reason}); TABGRID_BROWSER picks another.`,
    );
  }
}

/** Playwright's message, without the name of the call before it and the log after it. */
export function reasonOf(error: unknown): string {
  const [line = ''] = (error as Error).message.split('\n');
  return line.replace(/^\w+\.\w+: (Error: )?/, '');
}
