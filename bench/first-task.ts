// From the first request of a submit to the first line of the app, on an idle connected host.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import type { Server } from '../e2e/testing/server.ts';
import { spread } from './browser/figures.ts';
import { DATABASES, isWanted, withRig } from './browser/rig.ts';
import type { Keep } from './load/score.ts';

const ROUNDS = 5;
const TASKS = 100;
/** Each round waits this much longer than the last, to meet the poll at another point of its cycle. */
const PAUSE_STEP_MS = 300;

/** Both ends read the same machine's clock. */
async function timeFirstTask(server: Server): Promise<number> {
  // No cache has seen this app.
  const app = `export default () => ({ atMs: Date.now(), app: '${randomUUID()}' });`;
  const startMs = Date.now();
  const bag = await server.submit(app, [], { inputs: { grid: [`n=1..${TASKS}`] } });
  // Asking sooner would take the processor from what is being timed.
  await sleep(500);
  const results = await server.finished(bag);
  return Math.min(...results.map(({ output }) => output.atMs)) - startMs;
}

export default function firstTask(keep: Keep): Promise<string> {
  return withRig(DATABASES.filter(isWanted), async (sites) => {
    const rows = [['database', "a new server's first bag"]];
    for (const { database, server, volunteer } of sites) {
      const timesMs: number[] = [];
      for (let round = 0; round <= ROUNDS; round++) {
        // Starting anew leaves the host none of the last round's workers.
        await volunteer.lending(1, async () => {
          await sleep(round * PAUSE_STEP_MS);
          timesMs.push(await timeFirstTask(server));
        });
      }
      const [firstMs, ...laterMs] = timesMs;
      rows.push([database, `${firstMs} ms`]);
      keep({
        work: `submit to first task, ${database}`,
        target: '200 ms',
        measured: spread(laterMs, 0, ' ms'),
        met: median(laterMs) < 200,
      });
    }
    return markdownTable(rows);
  });
}
