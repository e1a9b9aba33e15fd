// Tasks leased and completed a second, from 1,000,000 queued, beside two job queues on one Postgres.
import { setTimeout as sleep } from 'node:timers/promises';
import { extent, greatest, median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { newDatabase, startPostgres } from '../apps/server/src/testing/postgres-cluster.ts';
import type { Contender, Queue } from './dispatch/contender.ts';
import { graphileQueue } from './dispatch/graphile.ts';
import { pgBossQueue } from './dispatch/pg-boss.ts';
import { tabgridQueue } from './dispatch/tabgrid.ts';
import { NO_POSTGRES } from './load/rig.ts';
import type { Keep } from './load/score.ts';
import { cpuMsOf } from './load/usage.ts';

const TASKS = 1_000_000;
const ROUNDS = 3;
const WARM_UP_MS = 2_000;
const WINDOW_MS = 6_000;

interface Window {
  perSecond: number;
  /** Processor time for each task. A job queue's Node is this process. */
  nodeUs: number;
  postgresUs: number;
}

async function measure(contender: Contender, node: number, postgres: number): Promise<Window> {
  const stop = new AbortController();
  const read = () => [contender.finished(), performance.now(), cpuMsOf(node), cpuMsOf(postgres)];
  async function watch(): Promise<number[]> {
    await sleep(WARM_UP_MS);
    const before = read();
    await sleep(WINDOW_MS);
    const changes = read().map((value, at) => value - (before[at] ?? 0));
    stop.abort();
    return changes;
  }
  const [[tasks = 0, ms = 0, nodeMs = 0, postgresMs = 0]] = await Promise.all([
    watch(),
    contender.work(stop.signal),
  ]);
  return {
    perSecond: (1000 * tasks) / ms,
    nodeUs: (1000 * nodeMs) / tasks,
    postgresUs: (1000 * postgresMs) / tasks,
  };
}

function report(windows: Map<string, Window[]>, keep: Keep): string {
  const whole = (value = 0): string => Math.round(value).toLocaleString('en-US');
  const rate = (name: string): number => median(windows.get(name) ?? [], (w) => w.perSecond) ?? 0;
  const table = markdownTable([
    ['queue', 'tasks a second', 'least to most', 'Node, µs a task', 'Postgres, µs a task'],
    ...[...windows].map(([name, runs]) => [
      name,
      whole(rate(name)),
      extent(runs, (run) => run.perSecond)
        .map(whole)
        .join(' to '),
      whole(median(runs, (run) => run.nodeUs)),
      whole(median(runs, (run) => run.postgresUs)),
    ]),
  ]);
  const score = (work: string, ours: string, peer: string, target: number): void => {
    const ratio = rate(ours) / rate(peer);
    const measured = `${ratio.toFixed(2)} times`;
    keep({ work, peer, target: `${target} times`, measured, met: ratio >= target });
  };
  const faster = greatest(['graphile-worker, tuned', 'pg-boss'], rate) as string;
  score('dispatch, batched', 'Tabgrid, batched', faster, 1);
  score('dispatch, one task a request', 'Tabgrid, one a request', 'graphile-worker, unbatched', 2);
  return table;
}

export default async function compareWithQueues(keep: Keep): Promise<string> {
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const queues: Queue[] = [];
  try {
    for (const fill of [tabgridQueue, graphileQueue, pgBossQueue]) {
      const url = await newDatabase(cluster.url);
      queues.push(await fill(url, TASKS));
      // What a bulk load leaves to do must fall on no measurement.
      for (const chore of ['vacuum analyze', 'checkpoint']) await cluster.run(url, chore);
    }
    const windows = new Map<string, Window[]>();
    for (let round = 0; round < ROUNDS; round++) {
      for (const { contenders, pid = process.pid } of queues) {
        for (const [name, contender] of Object.entries(contenders)) {
          const window = await measure(contender, pid, cluster.pid());
          windows.set(name, [...(windows.get(name) ?? []), window]);
        }
      }
    }
    return report(windows, keep);
  } finally {
    await Promise.all(queues.map((queue) => queue.close())).finally(cluster.remove);
  }
}
