import {
  Refusal,
  type SizedFile,
  type Trial,
  type TrialPage,
  type TrialRun,
  type TrialStart,
} from '@tabgrid/core';
import type { BrowserContext } from 'playwright-core';
import { launchBrowser, reasonOf } from '../browser/launch.ts';
import type { Prepared } from './prepare.ts';
import { serveTrial } from './site.ts';

/** A whole file may be larger than a message from the browser can be. */
const PART_BYTES = 1024 * 1024;

/** Defined by try.html. */
declare const tabgridTry: TrialPage;

export interface TrialSandbox {
  browser: BrowserContext;
  /** By default, the task that is being tried. */
  run(start: TrialStart, task?: Trial): Promise<TrialRun>;
  /** A result file of the latest run. */
  read(file: SizedFile): AsyncIterable<Uint8Array>;
}

function refuse(error: unknown): never {
  const reason = reasonOf(error);
  throw new Refusal(
    /crashed/i.test(reason)
      ? 'The app crashed its sandbox. It probably ran out of memory.'
      : `The browser failed: ${reason}`,
  );
}

/** Keeps a browser open on the trial's page while `work` lasts. */
export async function inSandbox<T>(
  { trial, served }: Prepared,
  work: (sandbox: TrialSandbox) => Promise<T>,
): Promise<T> {
  const site = await serveTrial(served);
  const browser = await launchBrowser('', trial.bag.webgpu);
  try {
    const page = browser.pages()[0] ?? (await browser.newPage());
    await page.goto(`${site.url}/try.html`).catch(refuse);
    return await work({
      browser,
      run: (start, task = trial) =>
        page.evaluate((given) => tabgridTry.run(...given), [task, start] as const).catch(refuse),
      async *read({ hash, sizeBytes }): AsyncIterable<Uint8Array> {
        for (let start = 0; start < sizeBytes; start += PART_BYTES) {
          const part = [hash, start, start + PART_BYTES] as const;
          yield page.evaluate((given) => tabgridTry.read(...given), part).catch(refuse);
        }
      },
    });
  } finally {
    await browser.close();
    site.close();
  }
}
