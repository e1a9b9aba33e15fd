// What a task costs to submit, dispatch and export, as its bag grows a hundredfold.
import { setTimeout as sleep } from 'node:timers/promises';
import { max, min } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { request } from 'undici';
import { newDatabase, startPostgres } from '../apps/server/src/testing/postgres-cluster.ts';
import type { Server } from '../e2e/testing/server.ts';
import { BATCHING, InstantHosts } from './load/instant-hosts.ts';
import { NO_POSTGRES, startRig } from './load/rig.ts';
import type { Keep } from './load/score.ts';
import { peakMibOf } from './load/usage.ts';

const SIZES = [100_000, 1_000_000, 10_000_000];
/** A bag larger than this is drained only as far as the sample. */
const LARGEST_DRAINED = 1_000_000;
const SAMPLE = 200_000;
const PARTS = 5;

/** Gives the tasks that are left a result each, so that the whole bag can be exported. */
const FINISH = `
  with finished as (
    update tasks set state = 'done', state_since = 1, decided_by = lpad(to_hex(index), 32, '0')::uuid
    where state <> 'done' returning decided_by, input)
  insert into reports (attempt_id, output) select * from finished`;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** The milliseconds that each part of the drain took. */
async function drain(url: string, tasks: number): Promise<number[]> {
  const hosts = new InstantHosts(url, BATCHING);
  const stop = new AbortController();
  async function watch(): Promise<number[]> {
    const parts = [];
    for (let part = 1; part <= PARTS; part++) {
      parts.push(
        await timed(async () => {
          while (hosts.finished < (part * tasks) / PARTS && !stop.signal.aborted) await sleep(20);
        }),
      );
    }
    stop.abort();
    return parts;
  }
  const [parts] = await Promise.all([watch(), hosts.work(stop.signal).finally(() => stop.abort())]);
  return parts;
}

async function exportAll({ url, token }: Server, bag: number, tasks: number): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  const { body } = await request(`${url}/api/v1/bags/${bag}/results?format=jsonl`, { headers });
  let lines = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  if (lines !== tasks) throw new Error(`${lines} rows were exported, of ${tasks}`);
}

export default async function compareSizes(keep: Keep): Promise<string> {
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const rows: { tasks: number; costs: number[]; parts: number[] }[] = [];
  try {
    for (const tasks of SIZES) {
      const url = await newDatabase(cluster.url);
      const rig = await startRig(url);
      try {
        const submitMs = await timed(() => rig.submit(tasks));
        const drained = tasks > LARGEST_DRAINED ? SAMPLE : tasks;
        const parts = await drain(rig.server.url, drained);
        await cluster.run(url, FINISH);
        await cluster.run(url, 'vacuum analyze');
        const exportMs = await timed(() => exportAll(rig.server, 1, tasks));
        const drainMs = parts.reduce((a, b) => a + b);
        const costs = [submitMs / tasks, drainMs / drained, exportMs / tasks].map(
          (ms) => 1000 * ms,
        );
        const partUs = parts.map((ms) => (1000 * PARTS * ms) / drained);
        rows.push({ tasks, costs: [...costs, peakMibOf(rig.pid)], parts: partUs });
      } finally {
        await rig.close();
      }
    }
  } finally {
    cluster.remove();
  }
  const spreads = ['submit', 'drain', 'export', 'memory'].map((name, at) => {
    const column = rows.map(({ costs }) => costs[at] ?? 0);
    return { name, ratio: (max(column) ?? 0) / (min(column) ?? 1) };
  });
  keep({
    work: '100,000 to 10,000,000 tasks, most ÷ least',
    target: '1.5 times',
    measured: spreads.map(({ name, ratio }) => `${name} ${ratio.toFixed(2)}`).join(', '),
    met: spreads.every(({ ratio }) => ratio <= 1.5),
  });
  return markdownTable([
    ['tasks', 'submit, µs', 'drain, µs', 'export, µs', 'peak memory, MiB', 'drain by fifths, µs'],
    ...rows.map(({ tasks, costs, parts }) => [
      tasks.toLocaleString('en-US'),
      ...costs.map((cost) => cost.toFixed(cost < 100 ? 1 : 0)),
      parts.map((us) => us.toFixed(0)).join(', '),
    ]),
  ]);
}
