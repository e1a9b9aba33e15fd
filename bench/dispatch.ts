// Tasks leased and completed a second, from 1,000,000 queued, beside two job queues on one Postgres.
import { setTimeout as sleep } from 'node:timers/promises';
import { extent, greatest, median, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { newDatabase, startPostgres } from '../apps/server/src/testing/postgres-cluster.ts';
import type { Contender, Queue } from './dispatch/contender.ts';
import { graphileQueue } from './dispatch/graphile.ts';
import { pgBossQueue } from './dispatch/pg-boss.ts';
import { tabgridQueue } from './dispatch/tabgrid.ts';
import { BATCHING, ONE_AT_A_TIME } from './load/instant-hosts.ts';
import { isChosen, QUICK } from './load/options.ts';
import { NO_POSTGRES } from './load/rig.ts';
import { type Keep, whole } from './load/score.ts';
import { cpuMsOf } from './load/usage.ts';

const TASKS = QUICK ? 250_000 : 1_000_000;
const ROUNDS = QUICK ? 1 : 3;
const WARM_UP_MS = QUICK ? 1_000 : 2_000;
const WINDOW_MS = QUICK ? 2_000 : 6_000;

const BATCHED = 'Tabgrid, batched';
const TWO_VOTES = 'Tabgrid, batched, two votes';
const SINGLE = 'Tabgrid, one a request';

/** `ROWS` chooses among these names. */
const QUEUES: Record<string, (databaseUrl: string) => Promise<Queue>> = {
  [BATCHED]: (url) => tabgridQueue(url, BATCHED, BATCHING, 1),
  [TWO_VOTES]: (url) => tabgridQueue(url, TWO_VOTES, BATCHING, 2),
  [SINGLE]: (url) => tabgridQueue(url, SINGLE, ONE_AT_A_TIME, 1),
  'graphile-worker': graphileQueue,
  'pg-boss': pgBossQueue,
};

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
  const score = (work: string, ours: string, peers: RegExp, target: number): void => {
    const peer = greatest(
      [...windows.keys()].filter((name) => peers.test(name)),
      rate,
    );
    if (!peer || !windows.has(ours)) return;
    const ratio = rate(ours) / rate(peer);
    const measured = `${ratio.toFixed(2)} times`;
    keep({ work, peer, target: `${target} times`, measured, met: ratio >= target });
  };
  score('dispatch, batched', BATCHED, /tuned/, 1);
  score('dispatch, two votes a task, in votes', TWO_VOTES, /tuned/, 0.7);
  score('dispatch, one task a request', SINGLE, /unbatched/, 2);
  return table;
}

export default async function compareWithQueues(keep: Keep): Promise<string> {
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const opened: { queue: Queue; url: string; added: number }[] = [];
  try {
    for (const [, open] of Object.entries(QUEUES).filter(([name]) => isChosen(name))) {
      const url = await newDatabase(cluster.url);
      opened.push({ queue: await open(url), url, added: 0 });
    }
    const windows = new Map<string, Window[]>();
    for (let round = 0; round < ROUNDS; round++) {
      for (const each of opened) {
        const { contenders, add, pid = process.pid } = each.queue;
        const left = () => each.added - sum(Object.values(contenders), (one) => one.finished());
        for (const [name, contender] of Object.entries(contenders)) {
          if (left() < 0.6 * TASKS) {
            const missing = TASKS - left();
            await add(missing);
            each.added += missing;
            // What a bulk load leaves to do must fall on no measurement.
            for (const chore of ['vacuum analyze', 'checkpoint'])
              await cluster.run(each.url, chore);
          }
          const window = await measure(contender, pid, cluster.pid());
          if (left() <= 0) throw new Error(`${name} emptied its queue. Raise TASKS.`);
          windows.set(name, [...(windows.get(name) ?? []), window]);
        }
      }
    }
    return report(windows, keep);
  } finally {
    await Promise.all(opened.map(({ queue }) => queue.close())).finally(cluster.remove);
  }
}
