// The processor time that a throttled page really takes, and how it answers keys under full load.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { extent, max, median, pairs, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import puppeteer, { type CDPSession, type Page } from 'puppeteer-core';
import { launchOptions } from '../e2e/testing/browser.ts';
import { Server } from '../e2e/testing/server.ts';
import { buildWasm, hasClang, NO_CLANG } from '../packages/runtimes/src/wasi/testing/clang.ts';

const KEYS = 40;
/** A hidden tab's timers slow to one a minute after this many seconds, not the usual 300. */
const GRACE_S = 1;
/** The flags with which a driver spares hidden tabs what a visitor's browser does to them. */
const LENIENCE = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

const CHECKPOINTS = `export default async function run(input, task) {
  const values = new Float64Array(4096);
  for (let turn = 0; ; turn++) {
    for (let i = 0; i < values.length; i++) values[i] = Math.sin(i * turn);
    task.preview({ width: 64, height: 64, values });
    await task.checkpoint({ turn }, (turn % 1e5) / 1e5);
  }
}`;
const PYTHON = `def run(input, task):
    while True:
        task.checkpoint(sum(n * n for n in range(2000)), 0.5)`;
const spin = (ms: number): string =>
  `export default () => { for (const end = Date.now() + ${ms}; Date.now() < end; ); return 0; }`;

interface Case {
  name: string;
  source: string | Uint8Array;
  appName?: string;
  percent: number;
  hidden?: boolean;
  seconds?: number;
  /** Python starts at full speed and then rests for as long, which is not its steady state. */
  warmUpMs?: number;
}

function cases(): Case[] {
  const wasm = buildWasm(join(import.meta.dirname, 'wasi/queens.c'));
  const js = { name: 'JavaScript', source: CHECKPOINTS };
  return [
    ...[100, 50, 25].map((percent) => ({ ...js, percent })),
    { ...js, name: 'JavaScript, hidden tab', percent: 50, hidden: true },
    { name: 'WASI', source: wasm, appName: 'app.wasm', percent: 50 },
    { name: 'Python', source: PYTHON, appName: 'app.py', percent: 50, warmUpMs: 16_000 },
    { name: '0.1 s tasks, no checkpoint', source: spin(100), percent: 50 },
    { name: 'the same, hidden tab', source: spin(100), percent: 100, hidden: true },
    { name: '4 s tasks, no checkpoint', source: spin(4000), percent: 50, seconds: 16 },
  ];
}

async function slide(page: Page, name: string, steps: number): Promise<void> {
  await page.locator(`::-p-aria(${name}[role="slider"])`).click();
  await page.keyboard.press('Home');
  for (let step = 0; step < steps; step++) await page.keyboard.press('ArrowRight');
}

const press = (page: Page, name: string) => page.locator(`button::-p-text(${name})`).click();

/** Cores in use in each second, by the system's account of the page and its sandbox. */
async function sample(system: CDPSession, seconds: number): Promise<number[]> {
  const readings: { cpuS: number; atS: number }[] = [];
  for (let second = 0; second <= seconds; second++) {
    if (second > 0) await sleep(1000);
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const cpuS = sum(processInfo, ({ type, cpuTime }) => (type === 'renderer' ? cpuTime : 0));
    readings.push({ cpuS, atS: performance.now() / 1000 });
  }
  return pairs(readings, (a, b) => (b.cpuS - a.cpuS) / (b.atS - a.atS));
}

async function whileRunning<T>(server: Server, page: Page, run: Case, measure: () => Promise<T>) {
  const rows = Array.from({ length: 500 }, (_, n) => ({ n }));
  const bag = await server.submit(run.source, rows, { appName: run.appName });
  await slide(page, 'CPU use', (run.percent - 10) / 5);
  await press(page, 'Start computing');
  await page.waitForSelector('.tile:not(.idle)');
  const cover = run.hidden ? await page.browser().newPage() : undefined;
  await sleep(run.warmUpMs ?? 2500);
  if ((await page.evaluate(() => document.hidden)) !== Boolean(cover)) {
    throw new Error(`The tab is not as the case "${run.name}" needs it.`);
  }
  const result = await measure();
  await cover?.close();
  await page.bringToFront();
  await press(page, 'Stop');
  await server.act(bag, 'cancel');
  return result;
}

/** From each key press on the memory slider to just after the frame that shows it. */
async function timeKeys(page: Page): Promise<number[]> {
  await slide(page, 'Memory', 0);
  const times = await page.evaluateHandle(() => {
    const timesMs: number[] = [];
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => timesMs.push(performance.now() - timeStamp))),
    );
    return timesMs;
  });
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.press(key % 2 ? 'ArrowLeft' : 'ArrowRight');
    await sleep(100);
  }
  return times.jsonValue();
}

async function measureAll(server: Server, page: Page): Promise<string> {
  const system = await page.browser().target().createCDPSession();
  const percent = (cores = 0): string => `${Math.round(100 * cores)}%`;
  const rows = [['app', 'set', 'measured', 'least and most in a second']];
  await page.goto(server.url);
  await slide(page, 'Cores', 0);
  for (const run of cases()) {
    const used = await whileRunning(server, page, run, () => sample(system, run.seconds ?? 6));
    const range = extent(used).map(percent).join(' to ');
    rows.push([run.name, `${run.percent}%`, percent(sum(used) / used.length), range]);
  }
  await slide(page, 'Cores', availableParallelism() - 1);
  const full = { name: 'full load', source: CHECKPOINTS, percent: 100 };
  const keysMs = await whileRunning(server, page, full, () => timeKeys(page));
  return (
    `${markdownTable(rows)}\n\nWith every core at 100%, ${keysMs.length} key presses were drawn ` +
    `after ${median(keysMs)?.toFixed(0)} ms at the median and ${max(keysMs)?.toFixed(0)} ms at most.`
  );
}

export default async function (): Promise<string> {
  if (!hasClang) return NO_CLANG;
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const server = await new Server(folder).start();
  const browser = await puppeteer.launch({
    ...launchOptions([
      `--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/${GRACE_S}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ]),
    ignoreDefaultArgs: LENIENCE,
    defaultViewport: { width: 1280, height: 900 },
  });
  try {
    return await measureAll(server, await browser.newPage());
  } finally {
    await browser.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
