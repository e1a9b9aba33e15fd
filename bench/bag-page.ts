// The page of a bag with a million tasks, in a real browser, while hosts work on it.
// With DATABASE_URL set, the server uses that Postgres. With TABGRID_BENCH_DIR set, the bag is kept
// in that folder, and a second run need not fill it again.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { max, median, pairs } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { launchOptions } from '../e2e/testing/browser.ts';
import { scriptedHost } from '../e2e/testing/scripted-host.ts';
import { Server } from '../e2e/testing/server.ts';
import { InstantHosts } from './load/instant-hosts.ts';

const TASKS = 1_000_000;
const DONE = 300_000;
const OPENINGS = 5;
const WATCHED_MS = 10_000;

type Load = (url: string, signal: AbortSignal) => Promise<unknown>;

const flatOut: Load = (url, signal) => new InstantHosts(url, { hosts: 4, batch: 200 }).work(signal);
const steady: Load = (url, signal) => {
  const script = { cores: 8, holdsAtMost: 16, helpsPeers: false, taskMs: 500, signal };
  return Promise.all(Array.from({ length: 8 }, () => scriptedHost(url, script)));
};

/** Notes, in the page's own time, when its parts are first there and when its count changes. */
const WATCHER = `
  const seen = (window.seen = { counts: [], longestTask: 0 });
  let count, onOpened;
  window.opened = new Promise((resolve, reject) => {
    onOpened = resolve;
    setTimeout(() => reject(new Error('The page did not open: ' + JSON.stringify(seen))), 30000);
  });
  new MutationObserver(() => {
    const has = (selector, least) => document.querySelectorAll(selector).length >= least;
    const note = (part) => requestAnimationFrame(() => {
      seen[part] ??= performance.now();
      if (seen.data && seen.charts) onOpened();
    });
    if (has('.task-map [data-state=done]:not([d=""])', 1) && has('.rows tbody tr', 100)) note('data');
    if (has('.chart svg', 3)) note('charts');
    const now = document.querySelector('.counts dd')?.textContent;
    if (now !== count) seen.counts.push(performance.now());
    count = now;
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.longestTask = Math.max(seen.longestTask, duration);
  }).observe({ type: 'longtask' });`;

interface Seen {
  data: number;
  charts: number;
  counts: number[];
  longestTask: number;
}

async function during<T>(url: string, load: Load, work: () => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const loading = load(url, stop.signal);
  const [result] = await Promise.all([work().finally(() => stop.abort()), loading]);
  return result;
}

async function fill(server: Server): Promise<number> {
  const inputs = { grid: ['n=1..1000', `m=1..${TASKS / 1000}`] };
  const [kept] = await server.bags();
  const id = kept?.id ?? (await server.submit('export default (input) => input', [], { inputs }));
  const isFilled = async (): Promise<boolean> => (await server.status(id)).tasks.done >= DONE;
  await during(server.url, flatOut, async () => {
    while (!(await isFilled())) await sleep(1_000);
  });
  // Those of a run that was cut short would still hold their tasks.
  while ((await server.status(id)).hosts > 0) await sleep(1_000);
  return id;
}

/** In a new profile, so that nothing is cached. */
async function open(browser: Browser, url: string, options: BrowserContextOptions): Promise<Page> {
  const page = await (await browser.newContext(options)).newPage();
  await page.addInitScript(WATCHER);
  await page.goto(url);
  await page.evaluate('opened');
  return page;
}

const seconds = (ms: number | undefined): string => `${((ms ?? Number.NaN) / 1000).toFixed(2)} s`;

async function measure(server: Server, id: number, opening: () => Promise<Page>) {
  const openings: Seen[] = [];
  while (openings.length < OPENINGS) {
    const page = await opening();
    openings.push(await page.evaluate<Seen>('seen'));
    await page.context().close();
  }
  const page = await opening();
  const before = (await server.status(id)).tasks.done;
  await page.evaluate('seen.counts = [performance.now()]; seen.longestTask = 0');
  await sleep(WATCHED_MS);
  const { counts, longestTask } = await page.evaluate<Seen>(
    'seen.counts.push(performance.now()); seen',
  );
  const { done } = (await server.status(id)).tasks;
  await page.context().close();
  return [
    Math.round((1000 * (done - before)) / WATCHED_MS).toLocaleString('en-US'),
    seconds(median(openings, ({ data }) => data)),
    seconds(median(openings, ({ charts }) => charts)),
    seconds(max(pairs(counts, (a, b) => b - a))),
    longestTask > 0 ? `${Math.round(longestTask)} ms` : 'under 50 ms',
  ];
}

async function timeSort(page: Page): Promise<string> {
  const startedAt = performance.now();
  await page.getByRole('button', { name: 'n', exact: true }).first().click();
  await page.getByText(/^Read [\d,]+ of/).waitFor();
  const total = await page.getByText(/^Rows 1 to/).innerText({ timeout: 300_000 });
  return `Sorting all ${total.split(' of ')[1]} results took ${seconds(performance.now() - startedAt)}.`;
}

export default async function bagPage(): Promise<string> {
  const kept = process.env.TABGRID_BENCH_DIR;
  const folder = kept ?? mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  mkdirSync(folder, { recursive: true });
  const env = { DATABASE_URL: process.env.DATABASE_URL ?? '' };
  const server = await new Server(folder, [], { env }).start();
  let browser: Browser | undefined;
  try {
    const id = await fill(server);
    const launched = await chromium.launch(launchOptions());
    browser = launched;
    const first = await launched.newPage();
    await first.goto(server.signInLink);
    await first.getByRole('list', { name: 'Bags' }).waitFor();
    const storageState = await first.context().storageState();
    await first.close();
    const opening = () => open(launched, `${server.url}/dashboard/bags/${id}`, { storageState });

    const rows = [
      [
        'hosts',
        'tasks a second',
        'counts, map, table',
        'all charts',
        'longest between updates',
        'longest pause',
      ],
    ];
    for (const [name, load] of Object.entries({ steady, 'flat out': flatOut }))
      rows.push([name, ...(await during(server.url, load, () => measure(server, id, opening)))]);
    return `${markdownTable(rows, { alignDelimiters: false })}\n\n${await timeSort(await opening())}`;
  } finally {
    await browser?.close();
    await server.stop();
    if (!kept) rmSync(folder, { recursive: true, force: true });
  }
}
