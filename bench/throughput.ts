// Tasks from submit to results in one browser, beside the same function on bare Web Workers.
import { deepStrictEqual } from 'node:assert';
import { median, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import type { Browser, Page } from 'puppeteer-core';
import { onBareWorkers } from './browser/bare-workers.ts';
import { spread } from './browser/figures.ts';
import { BATCH, POOLS } from './browser/pools.ts';
import { DATABASES, isWanted, type Site, withRig } from './browser/rig.ts';
import { watchThreads } from './browser/threads.ts';
import { warmUp } from './browser/warm-up.ts';
import { throughTabgrid } from './browser/whole-path.ts';
import { taskOf, turnsPerMs } from './browser/work.ts';
import type { Keep } from './load/score.ts';
import { cpuMsOf } from './load/usage.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SHORT = { size: '10 ms', taskMs: 10, tasksPerCore: 2000, target: 90 };
const LONG = { size: '1 s', taskMs: 1000, tasksPerCore: 30, target: 97 };
const CORES = [1, 2];
const POOL_TASKS_PER_CORE = 100;
const COSTS = ['page', 'drawing', 'storage and network', 'server'] as const;

type Case = typeof SHORT & { cores: number };

interface Sample {
  ms: number;
  bareMs: number;
  /** Processor time, of everything but the workers. */
  costsMs: number[];
}

const nameOf = ({ size, cores }: Case, by: string): string =>
  `${size}, ${cores} ${cores === 1 ? 'core' : 'cores'}, ${by}`;

async function measure(each: Case, source: string, sites: Site[], bare: Page, browser: Browser) {
  const tasks = each.tasksPerCore * each.cores;
  const samples = new Map(sites.map((site) => [site.database, [] as Sample[]]));
  for (let round = 0; round < ROUNDS; round++) {
    const peer = await onBareWorkers(bare, source, tasks, each.cores);
    for (const { database, server, volunteer, pids } of sites) {
      await volunteer.lending(each.cores, async () => {
        const spent = await watchThreads(browser);
        const serverBeforeMs = sum(pids, cpuMsOf);
        const { ms, outputs } = await throughTabgrid(server, source, tasks);
        const serverMs = sum(pids, cpuMsOf) - serverBeforeMs;
        const parts = await spent();
        deepStrictEqual(outputs, peer.outputs);
        const costsMs = COSTS.map((part) =>
          part === 'server' ? serverMs : (parts.get(part) ?? 0),
        );
        samples.get(database)?.push({ ms, bareMs: peer.ms, costsMs });
        console.error(`${nameOf(each, database)}: ${ms} ms, bare ${Math.round(peer.ms)} ms`);
      });
    }
  }
  return samples;
}

function rowOf(each: Case, database: string, runs: Sample[], keep: Keep): string[] {
  const tasks = each.tasksPerCore * each.cores;
  const middle = (of: (run: Sample) => number): string => (median(runs, of) ?? 0).toFixed(2);
  const shares = runs.map(({ ms, bareMs }) => (100 * bareMs) / ms);
  keep({
    work: nameOf(each, database),
    peer: 'bare Web Workers',
    target: `${each.target}%`,
    measured: spread(shares, 1, '%'),
    met: median(shares) >= each.target,
  });
  return [
    nameOf(each, database),
    middle(({ ms }) => (1000 * tasks) / ms),
    middle(({ bareMs }) => (1000 * tasks) / bareMs),
    ...COSTS.map((_, at) => middle(({ costsMs }) => (costsMs[at] ?? 0) / tasks)),
  ];
}

async function inBrowser(keep: Keep): Promise<string> {
  const cases = [SHORT, LONG].flatMap((size) => CORES.map((cores) => ({ ...size, cores })));
  const databases = DATABASES.filter((name) => cases.some((each) => isWanted(nameOf(each, name))));
  if (databases.length === 0) return '';
  const pace = turnsPerMs();
  const rows = await withRig(databases, async (sites, browser) => {
    const bare = await browser.newPage();
    await Promise.all(sites.map(({ server }) => warmUp(server)));
    const measured = [];
    for (const each of cases) {
      const wanted = sites.filter(({ database }) => isWanted(nameOf(each, database)));
      if (wanted.length === 0) continue;
      const samples = await measure(each, taskOf(pace * each.taskMs), wanted, bare, browser);
      measured.push(...[...samples].map(([database, runs]) => rowOf(each, database, runs, keep)));
    }
    return measured;
  });
  const head = ['tasks', 'a second', 'bare workers', ...COSTS];
  return `${markdownTable([head, ...rows])}\n\nThe last four are milliseconds of processor a task.`;
}

async function inPools(): Promise<string> {
  const rows = [];
  const skipped = new Set<string>();
  for (const [pool, run] of Object.entries(POOLS)) {
    for (const cores of CORES) {
      const name = nameOf({ ...SHORT, cores }, pool);
      if (!isWanted(name)) continue;
      const tasks = POOL_TASKS_PER_CORE * cores;
      const rounds = await run({ taskMs: SHORT.taskMs, tasks, cores, rounds: ROUNDS });
      if (typeof rounds === 'string') {
        skipped.add(`${pool} is skipped: ${rounds}.`);
        continue;
      }
      const shares = (way: 'single' | 'batched'): number[] =>
        rounds.map((round) => (100 * round.bare) / round[way]);
      const barePerSecond = median(rounds, ({ bare }) => (1000 * tasks) / bare) ?? 0;
      const ways = [shares('single'), shares('batched')].map((each) => spread(each, 1, '%'));
      rows.push([name, barePerSecond.toFixed(2), ...ways]);
    }
  }
  const head = ['tasks', 'its bare loop, a second', 'share, a job a task', `${BATCH} tasks a job`];
  return [rows.length > 0 && markdownTable([head, ...rows]), ...skipped]
    .filter(Boolean)
    .join('\n\n');
}

export default async function compareWithBareWorkers(keep: Keep): Promise<string> {
  return [await inBrowser(keep), await inPools()].filter(Boolean).join('\n\n');
}
