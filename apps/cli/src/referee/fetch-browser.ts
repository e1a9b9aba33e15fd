// On a machine with no browser, the referee gets Chromium's headless shell through Playwright's installer.
import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';

const PROGRAM = /^(chrome-)?headless[-_]shell(\.exe)?$/;

/** Downloads only what `folder` lacks. Returns the browser's path. */
export async function fetchBrowser(folder: string, signal: AbortSignal): Promise<string> {
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core'));
  const install = [join(playwright, 'cli.js'), 'install', 'chromium-headless-shell'];
  const env = { ...process.env, PLAYWRIGHT_BROWSERS_PATH: folder };
  const found = await promisify(execFile)(process.execPath, install, { env, signal }).then(
    () => readdir(folder, { recursive: true }),
    () => [],
  );
  const program = found.findLast((path) => PROGRAM.test(basename(path)));
  if (program) return join(folder, program);
  throw new Error(
    'No Chromium, Chrome or Edge was found, and none could be downloaded: install one, or set ' +
      'TABGRID_BROWSER to its path.',
  );
}
