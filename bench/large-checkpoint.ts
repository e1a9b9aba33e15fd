// What checkpoints cost a server on the embedded database: the largest one, and a crowd's small ones.
// Needs Linux, for /proc.
import { randomBytes } from 'node:crypto';
import { max, median, range } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { startRig } from './load/rig.ts';
import { cpuMsOf } from './load/usage.ts';

const ROUNDS = 7;
const CROWD = 64;
const SMALL_ROUNDS = 30;
const SMALL_BYTES = 1024;
const TARGET_MS = 300;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** A host that holds one task. */
async function newHost(url: string) {
  let token = '';
  async function call(method: string, path: string, body?: Uint8Array | object): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof Uint8Array);
    const reply = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        'content-type': isJson ? 'application/json' : 'application/octet-stream',
      },
      body: (isJson ? JSON.stringify(body) : body) as RequestInit['body'],
    });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return reply;
  }
  async function sync(holding: object[]): Promise<{ leases: { attemptId: string }[] }> {
    const request = { cores: 1, benchmark: 1, holding, reports: [], wait: false };
    return (await call('POST', '/host/sync', request)).json() as never;
  }
  ({ token } = (await (await call('POST', '/hosts')).json()) as { token: string });
  const held = (await sync([])).leases.map(({ attemptId }) => ({ attemptId }));
  const path = `/host/attempts/${held[0]?.attemptId}/checkpoint`;
  let step = 0;
  return {
    sync: () => sync(held),
    save: (bytes: Uint8Array) => call('PUT', `${path}?step=${++step}`, bytes),
    restore: async () => Buffer.from(await (await call('GET', path)).arrayBuffer()),
  };
}

export default async function benchmark(): Promise<string> {
  const rig = await startRig('');
  /** The server's processor time for each of `count` checkpoints that `work` saves. */
  async function cpuMsEach(count: number, work: () => Promise<unknown>): Promise<string> {
    const before = cpuMsOf(rig.pid);
    await work();
    return ((cpuMsOf(rig.pid) - before) / count).toFixed(1);
  }
  const large = (): Buffer => randomBytes(16 * 2 ** 20);
  try {
    await rig.submit(1_000);
    const [saver, other] = [await newHost(rig.server.url), await newHost(rig.server.url)];
    const [saves, restores, idle, busy]: number[][] = [[], [], [], []];
    for (const _ of range(ROUNDS)) {
      for (const _ of range(10)) idle.push(await timed(other.sync));
      const state = large();
      let isSaving = true;
      const saving = timed(() => saver.save(state)).finally(() => {
        isSaving = false;
      });
      while (isSaving) busy.push(await timed(other.sync));
      saves.push(await saving);
      restores.push(
        await timed(async () => {
          if (!state.equals(await saver.restore())) throw new Error('The checkpoint changed');
        }),
      );
      await saver.sync();
    }
    const largeCpuMs = await cpuMsEach(ROUNDS, async () => {
      for (const _ of range(ROUNDS)) await saver.save(large());
    });

    const crowd = await Promise.all(range(CROWD).map(() => newHost(rig.server.url)));
    const smallCpuMs = await cpuMsEach(CROWD * SMALL_ROUNDS, async () => {
      for (const _ of range(SMALL_ROUNDS))
        await Promise.all(crowd.map((host) => host.save(randomBytes(SMALL_BYTES))));
    });

    const row = (name: string, ms: number[]): string[] => [
      name,
      ...[median(ms), max(ms)].map((each) => `${each?.toFixed(0)} ms`),
    ];
    const table = markdownTable([
      ['request', 'median', 'slowest'],
      row('upload of 16 MiB', saves),
      row('its download', restores),
      row("another host's sync, during the upload", busy),
      row('the same sync, with the server idle', idle),
    ]);
    const verdict = (median(saves) ?? 0) < TARGET_MS ? 'met' : 'missed';
    return (
      `${table}\n\nThe upload's target of ${TARGET_MS} ms is ${verdict}. It takes ${largeCpuMs} ms of the ` +
      `server's processor, and one of 1 KiB among ${CROWD} takes ${smallCpuMs} ms.`
    );
  } finally {
    await rig.close();
  }
}
