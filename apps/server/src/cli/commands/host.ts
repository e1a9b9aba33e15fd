import { availableParallelism, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { POOL_COOKIE, PoolStatus, ProjectSummary, Refusal } from '@tabgrid/core';
import type { BrowserContext } from 'playwright-core';
import { countOf } from '../bag-text.ts';
import { launchBrowser, reasonOf } from '../browser/launch.ts';
import { claimProfile } from '../browser/profile.ts';
import { VolunteerPage } from '../browser/volunteer-page.ts';
import { ask } from '../client/http.ts';
import { locateForHost, type Target } from '../client/target.ts';
import { interrupted } from '../interrupt.ts';
import { say } from '../terminal.ts';

const POLL_MS = 1000;
/** A change of status is told sooner than a change of count. */
const QUIET_MS = { status: 3000, tally: 30_000 };

interface HostFlags {
  cores?: number;
  memory?: number;
  webgpu?: boolean;
  helpPeers?: boolean;
  token?: string;
  pool?: string;
}

export async function host(url: string, flags: HostFlags): Promise<void> {
  const target = locateForHost(url, flags.token);
  const cores = flags.cores ?? Math.max(1, Math.floor(availableParallelism() / 2));
  const { memory: memoryMib = Math.floor(totalmem() / 2 ** 21), webgpu = false } = flags;
  await ask({ url: target.url }, '/project', ProjectSummary, { patienceMs: 15_000 });

  if (flags.pool) await checkPool(target, flags.pool);

  const stopRequested = interrupted();
  const profile = await claimProfile(target.url, flags.pool);
  const browser = await launchBrowser(profile.path, webgpu);
  try {
    await signIn(browser, target);
    if (flags.pool)
      await browser.addCookies([{ name: POOL_COOKIE, value: flags.pool, url: target.url }]);
    const page = await VolunteerPage.start(browser, target.url, { cores, memoryMib, webgpu });
    await page.helpPeers(flags.helpPeers ?? false);
    const who =
      (target.token ? ', signed in' : '') + (flags.pool ? `, in the pool ${flags.pool}` : '');
    say(`Lending ${countOf(cores, 'core')} to ${target.url}${who}. Ctrl-C stops.`);
    await narrate(page, stopRequested);
    await page.stop();
    say(`Stopped: ${(await page.read()).tally}.`);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`The browser failed: ${reasonOf(error)}`);
  } finally {
    await browser.close();
    await profile.release();
  }
}

async function checkPool(target: Target, pool: string): Promise<void> {
  if (!target.token) {
    throw new Refusal("--pool needs the administrator's token: give --token or TABGRID_TOKEN.");
  }
  const names = (await ask(target, '/pools', PoolStatus.array(), {})).map(({ name }) => name);
  if (names.includes(pool)) return;
  throw new Refusal(
    `There is no pool "${pool}", only ${names.join(', ')}. Make it with \`tabgrid pools set ${pool} --price AMOUNT\`.`,
  );
}

async function signIn(browser: BrowserContext, { url, token }: Target): Promise<void> {
  // The profile may hold the session of an earlier run.
  await browser.clearCookies();
  if (!token) return;
  const reply = await browser.request.post(`${url}/api/v1/session`, {
    data: { token },
    headers: { origin: url },
    maxRedirects: 0,
  });
  if (reply.ok()) return;
  throw new Refusal(
    `${url} refused the token (${reply.status()}): check --token and TABGRID_TOKEN, or give none to join as a volunteer.`,
  );
}

/** Says what the page is doing now and then, until a stop is requested. */
async function narrate(page: VolunteerPage, stopRequested: Promise<unknown>): Promise<void> {
  let stopping = false;
  void stopRequested.then(() => {
    stopping = true;
  });
  let told = { status: 'Starting', tally: '', atMs: 0 };
  while (!stopping) {
    const { status, tally, problem } = await page.read();
    if (status === 'Failed') throw new Refusal(`The page cannot compute: ${problem}`);
    const quietMs = Date.now() - told.atMs;
    const due =
      status === told.status
        ? status !== 'Starting' && tally !== told.tally && quietMs >= QUIET_MS.tally
        : quietMs >= QUIET_MS.status;
    if (due) {
      say(`${status}: ${tally}.`);
      told = { status, tally, atMs: Date.now() };
    }
    await sleep(POLL_MS);
  }
}
