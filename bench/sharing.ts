// Two live bags with tickets 3:1, on real browsers. The tasks time themselves, so the ratio does not
// rest on the server's own count.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { Command } from '../e2e/testing/command.ts';
import { Server } from '../e2e/testing/server.ts';

const HOSTS = 2;
const WARM_UP_MS = 10_000;
/** Hosts take work 3 s ahead, so a short window would show where it cut those batches. */
const MEASURED_MS = 150_000;
const TASK_MS = [
  [200, 200],
  [1000, 50],
  [50, 1000],
] as const;

/** It goes by the clock, so four cores can be played on any machine. */
const APP = `export default async function run({ ms }) {
  const from = Date.now();
  await new Promise((wake) => setTimeout(wake, ms));
  return { from, to: Date.now() };
}`;

async function measure(server: Server, sizes: readonly [number, number]): Promise<string[]> {
  const bags: number[] = [];
  for (const [at, ms] of sizes.entries()) {
    const rows = range(600_000 / ms).map(() => ({ ms }));
    bags.push(await server.submit(APP, rows, { tickets: at === 0 ? 3 : 1 }));
  }
  const start = Date.now() + WARM_UP_MS;
  const end = start + MEASURED_MS;
  await sleep(end - Date.now() + 4_000);
  const [first = 0, second = 0] = await Promise.all(
    bags.map(async (id) => {
      await server.act(id, 'cancel');
      return sum(await server.results(id), ({ output: { from, to } }) =>
        Math.max(0, Math.min(to, end) - Math.max(from, start)),
      );
    }),
  );
  const seconds = [first, second].map((ms) => `${(ms / 1000).toFixed(1)} s`);
  return [`${sizes.join(' and ')} ms`, seconds.join(' and '), (first / second).toFixed(2)];
}

export default async function sharing(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const server = await new Server(folder).start();
  const hosts = range(HOSTS).map(
    (nth) =>
      new Command(['host', server.url, '--cores', '2'], {
        cwd: folder,
        env: { TABGRID_STATE_DIR: join(folder, `host-${nth}`) },
      }),
  );
  try {
    await server.finished(await server.submit(APP, [{ ms: 1 }]));
    const rows = [['tasks take', 'time on cores', 'ratio']];
    for (const sizes of TASK_MS) rows.push(await measure(server, sizes));
    return markdownTable(rows);
  } finally {
    await Promise.all(hosts.map((host) => host.stop()));
    await server.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
