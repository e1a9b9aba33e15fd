// Keeps `tabgrid host` lending through stalls, crashes of the browser and restarts of the server.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Target } from '@tabgrid/client/connection';
import { countOf, POOL_COOKIE, Refusal } from '@tabgrid/core';
import type { BrowserContext } from 'playwright-core';
import { say } from '../terminal.ts';
import { launchBrowser, reasonOf } from './launch.ts';
import { Narrator } from './narrator.ts';
import { signIn, TokenRefused } from './sign-in.ts';
import { type Loan, VolunteerPage } from './volunteer-page.ts';

const POLL_MS = 1000;
/** Each waits 10 s. They are counted and not timed, so that a machine's sleep is no stall. */
const UNANSWERED_READS = 12;
/** A session lasts 30 days, and a host without one would silently cease to be trusted. */
const SIGN_IN_MS = 86_400_000;
const RETRY_MS = { first: 1000, longest: 60_000 };
/** After a browser that lasted this long, the waits begin again at the shortest. */
const STEADY_MS = 600_000;
const FROZEN_MS = 300_000;

export interface Lending {
  target: Target;
  loan: Loan;
  pool?: string;
  /** By name. They go to the server alone, and no script can read them. */
  cookies?: Record<string, string>;
  profile: string;
}

/** Some of Playwright's calls have no timeout, and would wait for a frozen browser for ever. */
async function inTime<T>(work: Promise<T>): Promise<T> {
  const over = new AbortController();
  const late = sleep(FROZEN_MS, undefined, { signal: over.signal }).then(() => {
    throw new Error('it gave no answer for five minutes');
  });
  return Promise.race([work, late]).finally(() => over.abort());
}

/** A token that was good at the start may since have been revoked. The cores are lent all the same. */
async function signInAgain(browser: BrowserContext, target: Target): Promise<void> {
  await signIn(browser, target).catch((error) => {
    if (!(error instanceof TokenRefused)) throw error;
    say(`${target.url} no longer takes the token. Without a session this host is not trusted.`);
  });
}

async function openPage(
  browser: BrowserContext,
  { target, loan, pool, cookies = {} }: Lending,
  isFirst: boolean,
): Promise<VolunteerPage> {
  // The profile may hold the session of an earlier run.
  if (isFirst) await browser.clearCookies();
  await (isFirst ? signIn : signInAgain)(browser, target);
  if (pool) await browser.addCookies([{ name: POOL_COOKIE, value: pool, url: target.url }]);
  for (const [name, value] of Object.entries(cookies)) {
    await browser.addCookies([
      { name, value, url: target.url, httpOnly: true, sameSite: 'Strict' },
    ]);
  }
  return VolunteerPage.start(browser, target.url, loan);
}

/** Returns when a stop is requested, and throws when the browser must be started again. */
async function watch(page: VolunteerPage, target: Target, stop: AbortSignal): Promise<void> {
  const narrator = new Narrator();
  let unanswered = 0;
  let signInAtMs = Date.now() + SIGN_IN_MS;
  while (!stop.aborted) {
    const reading = await inTime(page.read());
    unanswered = reading ? 0 : unanswered + 1;
    if (unanswered === 1) narrator.interrupt('The page does not answer. Waiting for it.');
    if (unanswered === UNANSWERED_READS) throw new Error('its page gave no answer for two minutes');
    if (reading?.status === 'Failed') throw new Error(`its page says "${reading.problem}"`);
    if (reading) narrator.hear(reading);
    // The server may come back from a backup and not know the session.
    if (reading?.status === 'Offline') signInAtMs = 0;
    else if (reading && Date.now() >= signInAtMs) {
      signInAtMs = await signInAgain(page.browser, target).then(
        () => Date.now() + SIGN_IN_MS,
        () => Date.now() + RETRY_MS.longest,
      );
    }
    await sleep(POLL_MS);
  }
}

/** Ends on `stop`, or if the first browser cannot be made to compute. */
export async function keepLending(lending: Lending, stop: AbortSignal): Promise<void> {
  const { target, loan, pool, profile } = lending;
  const who = (target.token ? ', signed in' : '') + (pool ? `, in the pool ${pool}` : '');
  let isFirst = true;

  async function lendOneBrowser(): Promise<void> {
    const browser = await launchBrowser(profile, loan.webgpu);
    try {
      const page = await inTime(openPage(browser, lending, isFirst));
      isFirst = false;
      say(`Lending ${countOf(loan.cores, 'core')} to ${target.url}${who}. Ctrl-C stops.`);
      await watch(page, target, stop);
      await page.stop();
      const last = await page.read();
      say(last ? `Stopped: ${last.tally}.` : 'Stopped.');
    } finally {
      await browser.close().catch(() => {});
    }
  }

  for (let waitMs = RETRY_MS.first; !stop.aborted; ) {
    const bornAtMs = performance.now();
    try {
      return await lendOneBrowser();
    } catch (error) {
      const trouble = `The browser failed: ${reasonOf(error).replace(/\.$/, '')}.`;
      if (isFirst) throw error instanceof Refusal ? error : new Refusal(trouble);
      if (stop.aborted) break;
      if (performance.now() - bornAtMs > STEADY_MS) waitMs = RETRY_MS.first;
      say(`${trouble} Starting it again in ${waitMs / 1000} s.`);
      await sleep(waitMs, undefined, { signal: stop }).catch(() => {});
      waitMs = Math.min(2 * waitMs, RETRY_MS.longest);
    }
  }
  say('Stopped.');
}
