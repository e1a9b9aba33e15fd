// How long a host that works on its own bag waits for a sync, while heavy work is done in another.
import { setTimeout as sleep } from 'node:timers/promises';
import { greatest, max, median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import {
  newDatabase,
  type PostgresCluster,
  startPostgres,
} from '../apps/server/src/testing/postgres-cluster.ts';
import { Actor, honestly, OF_THE_BYSTANDER } from './isolation/actor.ts';
import { CASES, type Stage } from './isolation/cases.ts';
import { IDLE_CASES, rowsOfHeartbeat } from './isolation/idle-rows.ts';
import { isChosen } from './load/options.ts';
import { startProcesses } from './load/processes.ts';
import { NO_POSTGRES } from './load/rig.ts';
import { type Keep, whole } from './load/score.ts';
import { Wire } from './load/wire.ts';

const TARGET_MS = 100;
const GAP_MS = 10;
const WARM_UP_SYNCS = 50;
/** The bystander is timed for this long before each stretch, and goes on for this long after it. */
const QUIET_MS = 1_000;

interface Stretch {
  name: string;
  lastedMs: number;
  quietMs: number[];
  syncMs: number[];
}

/** The times of the bystander's syncs while `work` runs. Each reports a task and takes the next. */
async function timeSyncs(bystander: Actor, work: Promise<unknown>): Promise<number[]> {
  const timesMs: number[] = [];
  let working = true;
  async function keepSyncing(): Promise<void> {
    for (; working; await sleep(GAP_MS)) {
      const startMs = performance.now();
      await bystander.sync(honestly);
      timesMs.push(performance.now() - startMs);
    }
  }
  const ending = work.finally(() => {
    working = false;
  });
  await Promise.all([keepSyncing(), ending]);
  return timesMs;
}

async function runCase(cluster: PostgresCluster, play: (stage: Stage) => Promise<void>) {
  const processes = await startProcesses(await newDatabase(cluster.url));
  const [own, wire] = [new Wire(processes.server.url, 1), new Wire(processes.server.url)];
  const stretches: Stretch[] = [];
  try {
    await processes.submit(50_000, { requires: OF_THE_BYSTANDER });
    const bystander = await Actor.join(own, { abilities: OF_THE_BYSTANDER, holdsAtMost: 1 });
    for (let sync = 0; sync < WARM_UP_SYNCS; sync++) await bystander.sync(honestly);
    const watch: Stage['watch'] = async (name, work) => {
      const quietMs = await timeSyncs(bystander, sleep(QUIET_MS));
      const startMs = performance.now();
      const syncMs = await timeSyncs(
        bystander,
        work().then(() => sleep(QUIET_MS)),
      );
      stretches.push({ name, quietMs, syncMs, lastedMs: performance.now() - startMs - QUIET_MS });
    };
    await play({ ...processes, wire, watch });
    return stretches;
  } finally {
    await Promise.all([own.close(), wire.close()]);
    await processes.close();
  }
}

export default async function measureIsolation(keep: Keep): Promise<string> {
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const stretches: Stretch[] = [];
  const idleRows = [['an idle heartbeat with ten bags, when', 'rows read']];
  try {
    for (const [name, play] of Object.entries(CASES)) {
      if (isChosen(name)) stretches.push(...(await runCase(cluster, play)));
    }
    for (const [name, setup] of isChosen('idle') ? Object.entries(IDLE_CASES) : []) {
      idleRows.push([name, whole(await rowsOfHeartbeat(cluster, setup))]);
    }
  } finally {
    cluster.remove();
  }
  const longestMs = ({ syncMs }: Stretch): number => max(syncMs) ?? 0;
  const worst = greatest(stretches, longestMs);
  if (worst) {
    keep({
      work: "the longest that a bystander's sync waits",
      target: `${TARGET_MS} ms`,
      measured: `${whole(longestMs(worst))} ms (${worst.name})`,
      met: longestMs(worst) <= TARGET_MS,
    });
  }
  const waits = markdownTable([
    ['during', 'which took, s', 'longest sync, ms', 'median, ms', 'longest just before, ms'],
    ...stretches.map(({ name, lastedMs, syncMs, quietMs }) => [
      name,
      (lastedMs / 1000).toFixed(1),
      ...[max(syncMs), median(syncMs), max(quietMs)].map(whole),
    ]),
  ]);
  return `${waits}\n\n${markdownTable(idleRows)}`;
}
