// Short Python calls through tabgrid.Executor on one trusted core, beside other executors.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import type { Browser } from 'puppeteer-core';
import { pythonWith } from '../e2e/testing/python.ts';
import { DATABASES, isWanted, withRig } from './browser/rig.ts';
import type { Keep } from './load/score.ts';

const TASK_MS = 10;
const TASKS = Number(process.env.TASKS ?? 1000);
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SCRIPT = join(import.meta.dirname, 'browser/executor_pools.py');
const TYPES = { mjs: 'text/javascript', wasm: 'application/wasm' };

interface Round {
  ms: number;
  bareMs: number;
  latencyMs: number;
}

/** Resolves to a function that times a loop of calls in a Pyodide worker with nothing of ours. */
async function barePyodide(browser: Browser) {
  const site = createServer(({ url = '' }, reply) => {
    if (!url.includes('pyodide') && !url.includes('python'))
      return void reply.end('<title>bare</title>');
    const type = TYPES[url.split('.').at(-1) as keyof typeof TYPES] ?? 'application/octet-stream';
    const path = join(import.meta.dirname, '../node_modules/pyodide', basename(url));
    reply.setHeader('content-type', type).end(readFileSync(path));
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const page = await browser.newPage();
  await page.goto(url);
  const [churn] = /^def churn[\s\S]*?return bits/m.exec(readFileSync(SCRIPT, 'utf8')) ?? [];
  const worker = `const python = await (await import('${url}/pyodide.mjs')).loadPyodide();
    const churn = python.runPython(${JSON.stringify(`${churn}\nchurn`)});
    onmessage = ({ data: [tasks, turns] }) => {
      const startMs = performance.now();
      for (let n = 0; n < tasks; n++) churn(n, turns);
      postMessage(performance.now() - startMs);
    };
    postMessage(0);`;
  await page.evaluate(`new Promise((resolve) => {
    globalThis.worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(worker)}], { type: 'text/javascript' })), { type: 'module' });
    worker.onmessage = () => resolve();
  })`);
  site.close().closeAllConnections();
  return async (tasks: number, turns: number): Promise<number> => {
    await page.bringToFront();
    return (await page.evaluate(`new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage([${tasks}, ${turns}]);
    })`)) as number;
  };
}

export default async function (keep: Keep): Promise<string> {
  const python = pythonWith('tabgrid');
  if (!python) return 'Skipped: the Python client is not installed.';
  const run = async (kind: string, size: number, env = {}): Promise<Round> => {
    const args = [SCRIPT, kind, String(TASKS), String(size)];
    return JSON.parse(
      (await promisify(execFile)(python, args, { env: { ...process.env, ...env } })).stdout,
    );
  };
  const rows = [['executor', 'share of its bare loop', 'one submit and its result, ms']];
  async function addRow(name: string, round: () => Promise<Round>): Promise<[number, number]> {
    const rounds: Round[] = [];
    while (rounds.length < ROUNDS) rounds.push(await round());
    const share = median(rounds, ({ ms, bareMs }) => (100 * bareMs) / ms) as number;
    const latencyMs = median(rounds, (each) => each.latencyMs) as number;
    rows.push([name, `${share.toFixed(0)}%`, latencyMs.toFixed(1)]);
    return [share, latencyMs];
  }

  await withRig(DATABASES.filter(isWanted), async (sites, browser) => {
    const bare = await barePyodide(browser);
    await bare(100, 10_000);
    const turns = Math.round((TASK_MS * 100 * 10_000) / (await bare(100, 10_000)));
    for (const { database, server, volunteer } of sites) {
      const env = { TABGRID_SERVER: server.url, TABGRID_TOKEN: server.token };
      const body = JSON.stringify({ token: server.token });
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
      await volunteer.page.evaluate(`fetch('/api/v1/session', ${JSON.stringify(init)})`);
      const [share, latencyMs] = await addRow(`Tabgrid on ${database}`, async () => ({
        ...(await volunteer.lending(1, () => run('grid', turns, env))),
        bareMs: await bare(TASKS, turns),
      }));
      const work = `Executor on ${database}`;
      keep({
        work: `${work}, 10 ms calls`,
        peer: 'a bare Pyodide worker',
        target: '80%',
        measured: `${share.toFixed(0)}%`,
        met: share >= 80,
      });
      keep({
        work: `${work}, one call`,
        target: '150 ms',
        measured: `${latencyMs.toFixed(0)} ms`,
        met: latencyMs < 150,
      });
    }
  });
  if (isWanted('ProcessPoolExecutor'))
    await addRow('ProcessPoolExecutor', () => run('pool', TASK_MS));
  if (isWanted('Dask') && pythonWith('distributed') === python)
    await addRow('Dask distributed', () => run('dask', TASK_MS));
  return markdownTable(rows);
}
