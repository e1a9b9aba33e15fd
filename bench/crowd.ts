// 10,000 hosts on one server process, each holding a poll open and sending checkpoints.
import { randomBytes, randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { quantile } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { newDatabase, startPostgres } from '../apps/server/src/testing/postgres-cluster.ts';
import type { SyncRequest } from '../packages/core/src/index.ts';
import { NO_POSTGRES, startRig } from './load/rig.ts';
import type { Keep } from './load/score.ts';
import { cpuMsOf, peakMibOf } from './load/usage.ts';
import { Wire } from './load/wire.ts';

const HOSTS = 10_000;
const JOINING_MS = 70_000;
const SETTLING_MS = 5_000;
const WINDOW_MS = 30_000;
const WINDOWS = 3;
const CHECKPOINT = randomBytes(1024);
/** A task lasts this many heartbeats on average. */
const TASK_BEATS = 5;

/** The times of one window's requests. Polls are held on purpose, and are only counted. */
const newTally = () => ({
  poll: [] as number[],
  checkpoint: [] as number[],
  result: [] as number[],
});

class Crowd {
  tally = newTally();
  heartbeatMs = 0;
  revoked = 0;

  async #timed<T>(kind: keyof Crowd['tally'], request: Promise<T>): Promise<T> {
    const startMs = performance.now();
    const reply = await request;
    this.tally[kind].push(performance.now() - startMs);
    return reply;
  }

  /** Runs until the wire is closed. */
  async host(token: string, wire: Wire, shared: Wire): Promise<never> {
    const sync = (request: Partial<SyncRequest>) =>
      wire.sync(token, { holdsAtMost: 1, ...request });
    for (let reply = await sync({}); ; ) {
      const [lease] = reply.leases;
      if (!lease) throw new Error('A host got no task');
      const { attemptId } = lease;
      const startMs = performance.now();
      for (let step = 1; step === 1 || randomInt(TASK_BEATS) > 0; step++) {
        const running = { step, computeMs: performance.now() - startMs };
        const poll = sync({ holding: [{ attemptId, running }] });
        const upload = sleep(randomInt((reply.heartbeatMs / 2) | 0)).then(() =>
          this.#timed('checkpoint', shared.checkpoint(token, attemptId, step, CHECKPOINT)),
        );
        [reply] = await Promise.all([this.#timed('poll', poll), upload]);
        this.heartbeatMs = reply.heartbeatMs;
        this.revoked += reply.revoked.length;
      }
      const computeMs = performance.now() - startMs;
      const reports = [{ attemptId, outcome: 'result' as const, computeMs, output: '1' }];
      reply = await this.#timed('result', sync({ reports }));
    }
  }
}

async function watch(crowd: Crowd, server: number, postgres: number, keep: Keep): Promise<string> {
  await sleep(JOINING_MS + SETTLING_MS);
  const rows = [
    [
      'requests a second',
      'p99 of a checkpoint, ms',
      'of a result, ms',
      'server, cores',
      'Postgres, cores',
      'peak memory, MiB',
    ],
  ];
  const timesMs: number[] = [];
  for (let window = 0; window < WINDOWS; window++) {
    const tally = newTally();
    crowd.tally = tally;
    const before = [server, postgres].map(cpuMsOf);
    await sleep(WINDOW_MS);
    const cores = [server, postgres].map(
      (pid, at) => (cpuMsOf(pid) - (before[at] ?? 0)) / WINDOW_MS,
    );
    timesMs.push(...tally.checkpoint, ...tally.result);
    rows.push([
      ((1000 * Object.values(tally).flat().length) / WINDOW_MS).toFixed(0),
      ...[tally.checkpoint, tally.result].map((times) => (quantile(times, 0.99) ?? 0).toFixed(0)),
      ...cores.map((share) => share.toFixed(2)),
      peakMibOf(server).toFixed(0),
    ]);
  }
  const [p99Ms, peakMib] = [quantile(timesMs, 0.99) as number, peakMibOf(server)];
  keep({
    work: `${HOSTS.toLocaleString('en-US')} hosts on one process`,
    target: 'p99 250 ms, 1,024 MiB',
    measured: `${p99Ms.toFixed(0)} ms, ${peakMib.toFixed(0)} MiB`,
    met: p99Ms < 250 && peakMib < 1024 && crowd.revoked === 0,
  });
  return `${markdownTable(rows)}

${HOSTS} hosts at a heartbeat of ${crowd.heartbeatMs} ms; ${crowd.revoked} leases lost.`;
}

export default async function holdCrowd(keep: Keep): Promise<string> {
  // Real hosts share no garbage collector, so this process's pauses must not count as the server's.
  setFlagsFromString('--heap-growing-percent=1000');
  const cluster = await startPostgres();
  if (!cluster) return NO_POSTGRES;
  const rig = await startRig(await newDatabase(cluster.url), [
    '--limit',
    `newHostsPerHour=${HOSTS}`,
  ]);
  // A pool searches all its connections for a free one, so each host has its own.
  const wires = Array.from({ length: HOSTS }, () => new Wire(rig.server.url, 1));
  // Checkpoints come over connections that are kept, as from a proxy.
  const shared = new Wire(rig.server.url, 128);
  try {
    await rig.submit(10 * HOSTS);
    const tokens = await Promise.all(wires.map(() => shared.register()));
    const crowd = new Crowd();
    const hosts = wires.map((wire, at) =>
      sleep((at * JOINING_MS) / HOSTS).then(() => crowd.host(tokens[at] as string, wire, shared)),
    );
    return await Promise.race([watch(crowd, rig.pid, cluster.pid(), keep), ...hosts]);
  } finally {
    await Promise.all([shared, ...wires].map((wire) => wire.close()));
    await rig.close();
    cluster.remove();
  }
}
