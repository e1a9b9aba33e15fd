// A process that plays some of the crowd's hosts. It is sent a `Share`, and answers each later
// message with the `Tally` since the one before.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Equipment, Lease, SyncReply, SyncRequest } from '../../packages/core/src/index.ts';
import { type Identity, Wire } from '../load/wire.ts';

export interface Share {
  url: string;
  hosts: (Identity & { abilities: Equipment })[];
  joiningMs: number;
}

export interface Tally {
  /** Of syncs that report a result. The others are held on purpose, and are only counted. */
  syncMs: number[];
  checkpointMs: number[];
  polls: number;
  revoked: number;
  errors: string[];
  /** When the tally was taken. */
  busy: number;
  heartbeatMs: number;
}

const CHECKPOINT_BYTES = 1024;
/** A task lasts this many heartbeats on average. */
const TASK_BEATS = 5;
const RETRY_MS = 2_000;

const newCounts = (): Omit<Tally, 'busy' | 'heartbeatMs'> => ({
  syncMs: [],
  checkpointMs: [],
  polls: 0,
  revoked: 0,
  errors: [],
});
let counts = newCounts();
let busy = 0;
let heartbeatMs = 0;

/** Repeats a request until it succeeds, as a host does. The time includes the repeats. */
async function persist<T>(send: () => Promise<T>, kind?: 'syncMs' | 'checkpointMs'): Promise<T> {
  for (const startMs = performance.now(); ; await sleep(randomInt(RETRY_MS))) {
    try {
      const reply = await send();
      if (kind) counts[kind].push(performance.now() - startMs);
      else counts.polls += 1;
      return reply;
    } catch (error) {
      counts.errors.push(String(error));
    }
  }
}

async function runHost(host: Share['hosts'][number], wire: Wire, uploads: Wire): Promise<never> {
  async function sync(request: Partial<SyncRequest>): Promise<SyncReply> {
    const send = () => wire.sync(host, { holdsAtMost: 1, abilities: host.abilities, ...request });
    const reply = await persist(send, request.reports && 'syncMs');
    heartbeatMs = reply.heartbeatMs;
    counts.revoked += reply.revoked.length;
    return reply;
  }

  async function runTask({ attemptId, checkpoint }: Lease): Promise<SyncReply> {
    const startMs = performance.now();
    let step = checkpoint?.step ?? 0;
    do {
      step += 1;
      const running = { step, computeMs: performance.now() - startMs };
      const polling = sync({ holding: [{ attemptId, running }] });
      await sleep(randomInt(heartbeatMs >> 1));
      const state = randomBytes(CHECKPOINT_BYTES);
      await persist(() => uploads.checkpoint(host, attemptId, step, state), 'checkpointMs');
      const reply = await polling;
      if (reply.revoked.length > 0) return reply;
    } while (randomInt(TASK_BEATS) > 0);
    const computeMs = performance.now() - startMs;
    return sync({ reports: [{ attemptId, outcome: 'result', computeMs, output: '1' }] });
  }

  for (let lease: Lease | undefined; ; ) {
    if (!lease) [lease] = (await sync({})).leases;
    if (!lease) continue;
    busy += 1;
    [lease] = (await runTask(lease)).leases;
    busy -= 1;
  }
}

// Real hosts share no garbage collector, so this process's pauses must not count as the server's.
setFlagsFromString('--heap-growing-percent=1000');
process.on('disconnect', () => process.exit());
const [{ url, hosts, joiningMs }] = (await once(process, 'message')) as [Share];
process.on('message', () => {
  process.send?.({ ...counts, busy, heartbeatMs } satisfies Tally);
  counts = newCounts();
});
// Checkpoints come over connections that are kept, as from a proxy.
const uploads = new Wire(url, 128);
for (const [at, host] of hosts.entries()) {
  // A pool searches all its connections for a free one, so each host has its own.
  setTimeout(() => runHost(host, new Wire(url, 1), uploads), (at * joiningMs) / hosts.length);
}
