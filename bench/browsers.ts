// One scenario, run by real browsers against a real server, and by the simulator.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findChromium, QUIET_FLAGS } from '../apps/cli/src/browser/chromium.ts';
import {
  type BagStatus,
  defaultRules,
  type HostStatus,
  type StoredFile,
  type TaskStory,
} from '../packages/core/src/index.ts';
import { parseScenario, simulate } from '../packages/simulator/src/index.ts';

const POLICY = 'wqr-psm';
const SEEDS = 20;
const TASK_SECONDS = [6, 24, 4, 12, 20, 8, 2, 16, 10, 4, 8, 6];
const HOSTS = [
  { cores: 2, arrives: 0 },
  { cores: 1, arrives: 0 },
  { cores: 1, arrives: 0, stay: 9 },
  { cores: 1, arrives: 15 },
];
const AGREEMENT = 0.2;
const PATIENCE_MS = 120_000;

/** It goes by the clock, so five cores can be played on any machine. */
const APP = `export default async function run({ cost }, task) {
  let doneMs = task.restored ?? 0;
  while (doneMs < 1000 * cost) {
    const startMs = performance.now();
    await new Promise((wake) => setTimeout(wake, Math.min(100, 1000 * cost - doneMs)));
    doneMs += performance.now() - startMs;
    await task.checkpoint(doneMs, Math.min(1, doneMs / (1000 * cost)));
  }
  return cost;
}`;

const scenario = parseScenario({
  tasks: { count: TASK_SECONDS.length, seconds: { values: TASK_SECONDS } },
  hosts: HOSTS.map((host) => ({ count: 1, ...host })),
  heartbeatSeconds: defaultRules.heartbeatMs / 1000,
  leaseSeconds: defaultRules.leaseMs / 1000,
});

type Call = <Reply>(path: string, body?: string | object) => Promise<Reply>;

function clientOf(url: string, token: string): Call {
  return async <Reply>(path: string, body?: string | object) => {
    const isJson = typeof body === 'object';
    const reply = await fetch(`${url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': isJson ? 'application/json' : 'application/octet-stream',
      },
    });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return (await reply.json()) as Reply;
  };
}

async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(500)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
  }
}

async function openHost(browser: Browser, url: string, cores: number): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  await page.addInitScript(`Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 })`);
  await page.goto(url);
  await page.getByRole('slider', { name: 'Cores' }).fill(String(cores));
  return page;
}

interface Measured {
  makespan: number;
  attempts: TaskStory['attempts'];
}

async function play(browser: Browser, url: string, call: Call): Promise<Measured> {
  const start = (page: Page): Promise<void> =>
    page.getByRole('button', { name: 'Start computing' }).click();
  const hosts = [];
  for (const host of HOSTS) hosts.push({ ...host, page: await openHost(browser, url, host.cores) });
  for (const [i, { page }] of hosts.filter(({ arrives }) => arrives === 0).entries()) {
    await start(page);
    await until('a host', async () => {
      return (await call<HostStatus[]>('/hosts')).filter(({ present }) => present).length > i;
    });
  }

  const { hash } = await call<StoredFile>('/files', APP);
  const rows = TASK_SECONDS.map((cost) => ({ cost }));
  const settings = { app: { name: 'app.js', hash }, policy: POLICY, verify: 'none' };
  let bag = await call<BagStatus>('/bags', { ...settings, inputs: { rows } });
  const startMs = Date.parse(bag.createdAt);
  const at = (seconds: number): Promise<void> =>
    sleep(Math.max(0, startMs + 1000 * seconds - Date.now()));
  await Promise.all(
    hosts.flatMap(({ page, arrives, stay }) => [
      arrives > 0 && at(arrives).then(() => start(page)),
      stay && at(arrives + stay).then(() => page.close()),
    ]),
  );
  await until('the bag', async () => {
    bag = await call<BagStatus>(`/bags/${bag.id}`);
    return bag.state === 'done';
  });
  if (bag.tasks.failed > 0) throw new Error(`${bag.tasks.failed} tasks failed in the browser.`);

  const stories = await Promise.all(
    rows.map((_, index) => call<TaskStory>(`/bags/${bag.id}/tasks/${index}`)),
  );
  return {
    makespan: (Date.parse(bag.finishedAt ?? '') - startMs) / 1000,
    attempts: stories.flatMap((story) => story.attempts),
  };
}

async function inBrowsers(): Promise<Measured> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const token = randomUUID();
  const server = spawn(
    process.execPath,
    ['bin/tabgrid.js', 'serve', '--port', '0', '--data', join(folder, 'data')],
    {
      env: { ...process.env, TABGRID_TOKEN: token, TABGRID_STATE_DIR: folder, DATABASE_URL: '' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(server, 'exit');
  let browser: Browser | undefined;
  try {
    for await (const line of createInterface(server.stdout)) {
      const [url] = /http:\/\/[^/]+/.exec(line) ?? [];
      if (!url) continue;
      browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
      return await play(browser, url, clientOf(url, token));
    }
    throw new Error('The server did not start.');
  } finally {
    await browser?.close();
    server.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
}

export default async function compareWithBrowsers(): Promise<string> {
  const simulated = simulate(scenario, { policy: POLICY, seeds: SEEDS });
  const real = await inBrowsers();
  const difference = (simulated.makespan - real.makespan) / real.makespan;
  const verdict = Math.abs(difference) <= AGREEMENT ? 'within' : 'NOT within';
  const resumed = real.attempts.filter(({ resumedAtStep }) => resumedAtStep !== null).length;
  return [
    '| run | makespan | attempts |',
    '|---|---|---|',
    `| real browsers | ${real.makespan.toFixed(1)} s | ${real.attempts.length}, ${resumed} from a checkpoint |`,
    `| simulator, mean of ${SEEDS} seeds | ${simulated.makespan.toFixed(1)} s | ${(simulated.attemptsPerTask * TASK_SECONDS.length).toFixed(1)} |`,
    `| difference | ${(100 * difference).toFixed(1)}%, ${verdict} ${100 * AGREEMENT}% | |`,
  ].join('\n');
}
