// The rows that Postgres reads for a heartbeat that gets nothing, by its own statistics.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  newDatabase,
  type PostgresCluster,
} from '../../apps/server/src/testing/postgres-cluster.ts';
import { type Processes, startProcesses } from '../load/processes.ts';
import { Wire } from '../load/wire.ts';
import { Actor, honestly, OF_THE_BYSTANDER } from './actor.ts';

const BAGS = 10;
const TASKS = 1_000;
const HEARTBEATS = 200;

type Setup = (submit: Processes['submit'], host: Actor) => Promise<void>;

export const IDLE_CASES: Record<string, Setup> = {
  'the host has cast the first of two votes on every task': async (submit, host) => {
    for (let bag = 0; bag < BAGS; bag++) await submit(TASKS, { verify: 'quorum:2' });
    for (let votes = 0; votes < BAGS * TASKS; ) votes += await host.sync(honestly);
  },
  'the host lacks what the bags need': async (submit) => {
    for (let bag = 0; bag < BAGS; bag++) await submit(TASKS, { requires: OF_THE_BYSTANDER });
  },
};

/** A connection reports what it has read when it ends, so the server must have stopped. */
async function rowsRead(cluster: PostgresCluster, url: string): Promise<number> {
  const sql = cluster.connect(url);
  await sleep(500);
  const [row] = await sql`
    select (select sum(seq_tup_read) from pg_stat_user_tables)
      + (select sum(idx_tup_read) from pg_stat_user_indexes) as rows`.finally(() => sql.end());
  return Number(row?.rows);
}

export async function rowsOfHeartbeat(cluster: PostgresCluster, setup: Setup): Promise<number> {
  const url = await newDatabase(cluster.url);
  const { server, submit, close } = await startProcesses(url);
  const wire = new Wire(server.url);
  try {
    const host = await Actor.join(wire);
    await setup(submit, host);
    await server.stop();
    // Dead rows would count as read.
    await cluster.run(url, 'vacuum analyze');
    const rowsOfRun = async (heartbeats: number): Promise<number> => {
      const before = await rowsRead(cluster, url);
      await server.start();
      for (let beat = 0; beat < heartbeats; beat++) await host.sync();
      await server.stop();
      if (host.held.length > 0) throw new Error('The idle host was given work.');
      return (await rowsRead(cluster, url)) - before;
    };
    // The shorter run shows what a start of the server reads.
    const [short, long] = [await rowsOfRun(1), await rowsOfRun(1 + HEARTBEATS)];
    return (long - short) / HEARTBEATS;
  } finally {
    await wire.close();
    await close();
  }
}
