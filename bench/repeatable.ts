// What repeatable tasks cost: this build beside version 1, which had none of it, in one Chromium.
import { deepStrictEqual } from 'node:assert';
import { median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import type { Page } from 'puppeteer-core';
import { onBareWorkers } from './browser/bare-workers.ts';
import { spread } from './browser/figures.ts';
import { withRelease } from './browser/release.ts';
import { isWanted, type Site, withRig } from './browser/rig.ts';
import { warmUp } from './browser/warm-up.ts';
import { throughTabgrid } from './browser/whole-path.ts';
import { taskOf, turnsPerMs } from './browser/work.ts';
import type { Keep } from './load/score.ts';

const VERSION_1 = '4721737';
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const TASKS_PER_CORE = 1000;
const MOST_POINTS_LOST = 3;
const MOST_MATH_RATIO = 1.4;
const PYTHON_TASKS = 300;

/** In slices, so that the engine compiles it. It times itself. */
const MATH = `function slice(from) {
  let sum = 0;
  for (let i = from; i < from + 100000; i++) {
    const x = 0.1 + (i % 1000) / 100;
    sum += Math.sin(x) + Math.exp(-x) + Math.log(x);
  }
  return sum;
}
function run() {
  const startMs = performance.now();
  let sum = 0;
  for (let at = 0; at < 100; at++) sum += slice(at * 100000);
  return { sum, ms: performance.now() - startMs };
}`;

const PYTHON = {
  'an empty Python task': 'def run(input, task): return input["n"]',
  'a Python task that checkpoints': `import random
def run(input, task):
    total = task.restored or 0
    for step in range(10):
        total += random.random()
        task.checkpoint(total)
    return total`,
};

/** Each site's figures. The sites take turns, and so does which of them goes first. */
async function inRounds(
  sites: Site[],
  cores: number,
  measure: (site: Site) => Promise<number>,
): Promise<number[][]> {
  const figures = new Map(sites.map((site) => [site, [] as number[]]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const site of round % 2 ? sites.toReversed() : sites) {
      figures.get(site)?.push(await site.volunteer.lending(cores, () => measure(site)));
    }
  }
  return [...figures.values()];
}

async function shortTasks(sites: Site[], bare: Page, cores: number, keep: Keep): Promise<string[]> {
  const work = `10 ms tasks, ${cores} ${cores === 1 ? 'worker' : 'workers'}`;
  const [source, tasks] = [taskOf(10 * turnsPerMs()), TASKS_PER_CORE * cores];
  const [before = [], after = []] = await inRounds(sites, cores, async ({ server, volunteer }) => {
    const peer = await onBareWorkers(bare, source, tasks, cores);
    await volunteer.page.bringToFront();
    const { ms, outputs } = await throughTabgrid(server, source, tasks);
    deepStrictEqual(outputs, peer.outputs);
    return (100 * peer.ms) / ms;
  });
  const lost = (median(before) ?? 0) - (median(after) ?? 0);
  const [target, measured] = [`${MOST_POINTS_LOST} points lost`, `${lost.toFixed(1)} points lost`];
  keep({ work, peer: 'version 1', target, measured, met: lost <= MOST_POINTS_LOST });
  return [`${work}: share of bare workers`, spread(before, 1, '%'), spread(after, 1, '%')];
}

async function mathLoop(sites: Site[], keep: Keep): Promise<string[]> {
  const [before = [], after = []] = await inRounds(sites, 1, async ({ server }) => {
    const { outputs } = await throughTabgrid(server, MATH, 5);
    return median(outputs as { ms: number }[], ({ ms }) => ms) ?? 0;
  });
  const ratio = (median(after) ?? 0) / (median(before) ?? 0);
  const work = 'a loop of sin, exp and log';
  const [target, measured] = [`${MOST_MATH_RATIO} times`, `${ratio.toFixed(2)} times`];
  keep({ work, peer: "Chromium's built-ins", target, measured, met: ratio <= MOST_MATH_RATIO });
  return [`${work}, 10,000,000 turns`, spread(before, 0, ' ms'), spread(after, 0, ' ms')];
}

async function pythonTask(sites: Site[], name: string, source: string): Promise<string[]> {
  const figures = await inRounds(sites, 1, async ({ server }) => {
    const inputs = { grid: [`n=1..${PYTHON_TASKS}`] };
    const bag = await server.submit(source, [], { appName: 'app.py', inputs });
    await server.finished(bag);
    const timesMs = [];
    for (let index = PYTHON_TASKS - 50; index < PYTHON_TASKS; index++) {
      timesMs.push((await server.story(bag, index)).attempts.at(-1)?.computeMs ?? 0);
    }
    return median(timesMs) ?? 0;
  });
  return [name, ...figures.map((each) => spread(each, 1, ' ms'))];
}

export default function compareWithVersion1(keep: Keep): Promise<string> {
  return withRelease(VERSION_1, (program) =>
    withRig(
      ['Postgres'],
      async (sites, browser) => {
        if (sites.length === 0) return 'Skipped. Postgres is not installed.';
        const bare = await browser.newPage();
        await Promise.all(sites.map(({ server }) => warmUp(server)));
        const rows = [['work', 'version 1', 'this build']];
        for (const cores of [1, 2]) {
          if (isWanted(`10 ms, ${cores}`)) rows.push(await shortTasks(sites, bare, cores, keep));
        }
        if (isWanted('sin')) rows.push(await mathLoop(sites, keep));
        for (const [name, source] of Object.entries(PYTHON)) {
          if (isWanted(name)) rows.push(await pythonTask(sites, name, source));
        }
        return markdownTable(rows);
      },
      [program, undefined],
    ),
  );
}
