// How long syncs wait for each other's locks, when several server processes work on one busy bag.
import { setTimeout as sleep } from 'node:timers/promises';
import { rollups, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import {
  newDatabase,
  type PostgresCluster,
  startPostgres,
} from '../apps/server/src/testing/postgres-cluster.ts';
import { BATCHING, type Fleet, InstantHosts, ONE_AT_A_TIME } from './load/instant-hosts.ts';
import { isChosen, QUICK } from './load/options.ts';
import { startProcesses } from './load/processes.ts';
import { NO_POSTGRES } from './load/rig.ts';
import { type Keep, whole } from './load/score.ts';

const TASKS = QUICK ? 250_000 : 1_000_000;
const WARM_UP_MS = QUICK ? 1_000 : 5_000;
const WINDOW_MS = QUICK ? 3_000 : 12_000;
const MEAN_GAP_MS = 10;
const PROCESSES = 3;
const TARGET_SHARE = 0.1;

interface Load {
  fleet: Fleet;
  verify: string;
}

const LOADS: Record<string, Load> = {
  batched: { fleet: BATCHING, verify: 'none' },
  'batched, two votes': { fleet: BATCHING, verify: 'quorum:2' },
  'one a request': { fleet: ONE_AT_A_TIME, verify: 'none' },
};

/** One entry for each transaction that a sample found: the kind of lock that it awaited, or null. */
type Sightings = (string | null)[];

async function sample(cluster: PostgresCluster, url: string): Promise<Sightings> {
  const sql = cluster.connect(url);
  const seen: Sightings = [];
  try {
    for (const endMs = performance.now() + WINDOW_MS; performance.now() < endMs; ) {
      const rows = await sql`
        select case wait_event_type when 'Lock' then wait_event end as lock from pg_stat_activity
        where datname = current_database() and application_name like 'process-%'
          and xact_start is not null`;
      seen.push(...rows.map(({ lock }) => lock));
      // A fixed gap could fall in time with the commits.
      await sleep(2 * MEAN_GAP_MS * Math.random());
    }
  } finally {
    await sql.end();
  }
  if (seen.length === 0) throw new Error('No sample found a transaction of the server.');
  return seen;
}

async function measure(cluster: PostgresCluster, { fleet, verify }: Load, count: number) {
  const url = await newDatabase(cluster.url);
  const processes = await startProcesses(url, count);
  try {
    await processes.submit(TASKS, { verify });
    for (const chore of ['vacuum analyze', 'checkpoint']) await cluster.run(url, chore);
    const fleets = processes.urls.map((address, at) => {
      const hosts = Math.floor((fleet.hosts + at) / count);
      return new InstantHosts(address, { ...fleet, hosts });
    });
    const finished = (): number => sum(fleets, (hosts) => hosts.finished);
    const stop = new AbortController();
    async function watch() {
      await sleep(WARM_UP_MS);
      const before = finished();
      const seen = await sample(cluster, url).finally(() => stop.abort());
      if (finished() >= TASKS) throw new Error('The hosts emptied the bag. Raise TASKS.');
      return { seen, perSecond: (1000 * (finished() - before)) / WINDOW_MS };
    }
    const [outcome] = await Promise.all([watch(), ...fleets.map((each) => each.work(stop.signal))]);
    return outcome;
  } finally {
    await processes.close();
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export default async function measureLockWaits(keep: Keep): Promise<string> {
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const rows = [['hosts', 'processes', 'results a second', 'waiting for locks', 'by kind of lock']];
  try {
    for (const [name, load] of Object.entries(LOADS).filter(([name]) => isChosen(name))) {
      for (const count of [1, PROCESSES]) {
        const { seen, perSecond } = await measure(cluster, load, count);
        const waits = seen.filter((lock) => lock !== null);
        // Syncs share transactions. Against the time of all requests, one wait would count for too little.
        const share = waits.length / seen.length;
        const kinds = rollups(waits, ({ length }) => percent(length / seen.length), String);
        const byKind = kinds.map((kind) => kind.join(' ')).join(', ');
        rows.push([name, `${count}`, whole(perSecond), percent(share), byKind]);
        if (count === 1) continue;
        keep({
          work: `${count} processes on one bag, ${name}: waiting for locks`,
          target: `under ${100 * TARGET_SHARE}%`,
          measured: percent(share),
          met: share < TARGET_SHARE,
        });
      }
    }
  } finally {
    cluster.remove();
  }
  return `${markdownTable(rows)}

The share is of the time that the servers' connections spend in transactions.`;
}
