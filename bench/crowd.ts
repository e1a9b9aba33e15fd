// 25,000 hosts that each hold a poll open, with 20 verified bags and with pages open. The bags need
// more memory than half of the hosts lend, so that half stays idle.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { max, median, quantile, range, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { newDatabase, startPostgres } from '../apps/server/src/testing/postgres-cluster.ts';
import type { Share, Tally } from './crowd/hosts.ts';
import { OpenPages } from './crowd/pages.ts';
import { QUICK } from './load/options.ts';
import { type Processes, startProcesses } from './load/processes.ts';
import { NO_POSTGRES } from './load/rig.ts';
import { type Keep, whole } from './load/score.ts';
import { cpuMsOf, openFileLimit, peakMibOf } from './load/usage.ts';
import { Wire } from './load/wire.ts';

const HOSTS = Number(process.env.HOSTS ?? (QUICK ? 2_000 : 25_000));
const BAGS = 20;
const REQUIRED_MIB = 1024;
/** One volunteer in this many has a name and a team. */
const NAMED_EVERY = 10;
const TEAMS = 100;
const JOINING_MS = Math.max(10_000, 4 * HOSTS);
const SETTLING_MS = QUICK ? 5_000 : 30_000;
const WINDOW_MS = QUICK ? 15_000 : 30_000;
const WINDOWS = QUICK ? 1 : 3;
/** Each poll is an open file. A crowd that one process may not hold is spread over more. */
const PROCESSES = Math.ceil(HOSTS / Math.min(HOSTS, 0.9 * openFileLimit()));
const TARGET = { p99Ms: 250, mib: 1536 };

const p99 = (timesMs: number[]): number => quantile(timesMs, 0.99) ?? Number.NaN;

async function registerCrowd(url: string): Promise<Share['hosts']> {
  const wire = new Wire(url, 128);
  const register = async (at: number) => {
    const host = await wire.register();
    const profile = { name: `Volunteer ${at}`, team: `Team ${(at / NAMED_EVERY) % TEAMS}` };
    if (at % NAMED_EVERY === 0)
      await wire.send('PATCH', '/host/profile', host, JSON.stringify(profile));
    return { ...host, abilities: { webgpu: false, memoryMib: at % 2 === 0 ? REQUIRED_MIB : 0 } };
  };
  return Promise.all(range(HOSTS).map(register)).finally(() => wire.close());
}

async function takeTally(player: ChildProcess): Promise<Tally> {
  player.send('tally');
  return (await once(player, 'message', { signal: AbortSignal.timeout(60_000) }))[0];
}

function pagesTable({ timesMs }: OpenPages): string {
  return markdownTable([
    ['what pages read', 'requests', 'median, ms', 'p99, ms'],
    ...[...timesMs]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([path, times]) => [path, ...[times.length, median(times), p99(times)].map(whole)]),
  ]);
}

async function watch(
  { pids }: Processes,
  postgres: number,
  players: ChildProcess[],
  pages: OpenPages,
  keep: Keep,
): Promise<string> {
  const takeTallies = () => Promise.all(players.map(takeTally));
  const spenders = [pids, [postgres], [process.pid]];
  // The servers are children of this process too, and are taken out of the load's share below.
  const spentMs = () => spenders.map((group) => sum(group, cpuMsOf));
  await sleep(JOINING_MS + SETTLING_MS);
  await takeTallies();
  pages.clear();
  const rows = [
    [
      'busy hosts',
      "hosts' requests a second",
      'median sync, ms',
      'p99 of a sync, ms',
      'of a checkpoint, ms',
      'server, cores',
      'Postgres, cores',
      'the load, cores',
      'peak memory, MiB',
    ],
  ];
  const all: Tally[] = [];
  for (let window = 0; window < WINDOWS; window++) {
    const before = spentMs();
    await sleep(WINDOW_MS);
    const [server = 0, database = 0, load = 0] = spentMs().map(
      (ms, at) => (ms - (before[at] ?? 0)) / WINDOW_MS,
    );
    const tallies = await takeTallies();
    all.push(...tallies);
    const syncMs = tallies.flatMap((tally) => tally.syncMs);
    const checkpointMs = tallies.flatMap((tally) => tally.checkpointMs);
    const requests = syncMs.length + checkpointMs.length + sum(tallies, ({ polls }) => polls);
    const busy = sum(tallies, (tally) => tally.busy);
    rows.push([
      ...[busy, (1000 * requests) / WINDOW_MS].map(whole),
      ...[median(syncMs), p99(syncMs), p99(checkpointMs)].map(whole),
      ...[server, database, load - server].map((cores) => cores.toFixed(2)),
      whole(sum(pids, peakMibOf)),
    ]);
  }
  const [p99Ms, mib] = [p99(all.flatMap(({ syncMs }) => syncMs)), sum(pids, peakMibOf)];
  const revoked = sum(all, (tally) => tally.revoked);
  const errors = [...all.flatMap((tally) => tally.errors), ...pages.errors];
  keep({
    work: `${whole(HOSTS)} hosts: p99 of a sync, memory`,
    target: `${TARGET.p99Ms} ms, ${whole(TARGET.mib)} MiB`,
    measured: `${whole(p99Ms)} ms, ${whole(mib)} MiB`,
    met: p99Ms < TARGET.p99Ms && mib < TARGET.mib && revoked === 0 && errors.length === 0,
  });
  return `${markdownTable(rows)}

${pagesTable(pages)}

${whole(HOSTS)} hosts at a heartbeat of ${whole(max(all, (tally) => tally.heartbeatMs))} ms. ${revoked} leases were lost, and ${errors.length} requests failed. ${errors[0] ?? ''}
Server processes: ${PROCESSES}, at a limit of ${whole(openFileLimit())} open files each. Memory is their sum.`;
}

export default async function holdCrowd(keep: Keep): Promise<string> {
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const players: ChildProcess[] = [];
  let processes: Processes | undefined;
  let pages: OpenPages | undefined;
  try {
    processes = await startProcesses(await newDatabase(cluster.url), PROCESSES);
    const { server, urls, submit } = processes;
    const settings = { verify: 'adaptive', requires: { memoryMib: REQUIRED_MIB } };
    let bagId = 0;
    for (let bag = 0; bag < BAGS; bag++) bagId = await submit(HOSTS, settings);
    const hosts = await registerCrowd(server.url);
    const size = Math.ceil(HOSTS / PROCESSES);
    for (const [at, url] of urls.entries()) {
      const share = { url, hosts: hosts.slice(at * size, (at + 1) * size), joiningMs: JOINING_MS };
      const player = fork(new URL('crowd/hosts.ts', import.meta.url));
      players.push(player);
      player.send(share satisfies Share);
    }
    pages = new OpenPages(urls, hosts, { token: server.token }, bagId);
    return await watch(processes, cluster.pid(), players, pages, keep);
  } finally {
    await pages?.close();
    await processes?.close();
    for (const player of players) player.kill();
    cluster.remove();
  }
}
