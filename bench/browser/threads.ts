// Where a browser's processor time goes, thread by thread, from /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { rollup, sum } from 'd3-array';
import type { Browser } from 'puppeteer-core';

export type Part = 'workers' | 'page' | 'drawing' | 'storage and network';
type Threads = Map<string, { part: Part; ms: number }>;

function partOf(process: string, thread: string): Part {
  if (thread.startsWith('DedicatedWorker')) return 'workers';
  if (process === 'GPU' || thread.startsWith('Compositor')) return 'drawing';
  return process === 'renderer' ? 'page' : 'storage and network';
}

/** A thread may end at any moment. */
function unlessGone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

async function threadsOf(browser: Browser): Promise<Threads> {
  const system = await browser.target().createCDPSession();
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  await system.detach();
  const entries = processInfo.flatMap(({ id, type }) =>
    unlessGone(() => readdirSync(`/proc/${id}/task`)).flatMap((thread) =>
      unlessGone(() => {
        const read = (name: string) => readFileSync(`/proc/${id}/task/${thread}/${name}`, 'utf8');
        const ms = Number.parseInt(read('schedstat'), 10) / 1e6;
        return [[thread, { part: partOf(type, read('comm')), ms }] as const];
      }),
    ),
  );
  return new Map(entries);
}

/** Returns a function that gives the milliseconds spent since, by the threads that are still there. */
export async function watchThreads(browser: Browser): Promise<() => Promise<Map<Part, number>>> {
  const before = await threadsOf(browser);
  return async () =>
    rollup(
      await threadsOf(browser),
      (threads) => sum(threads, ([id, { ms }]) => ms - (before.get(id)?.ms ?? 0)),
      ([, { part }]) => part,
    );
}
