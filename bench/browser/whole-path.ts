import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../../e2e/testing/server.ts';
import { pollMs } from '../../packages/client/src/results/feeds.ts';
import type { Run } from './bare-workers.ts';

const PATIENCE_MS = 120_000;

/**
 * From the upload of the app to the last byte of the results. The status is polled as often as by
 * `tabgrid run`, and the wait from the bag's end to the next poll is left out.
 */
export async function throughTabgrid(server: Server, source: string, tasks: number): Promise<Run> {
  const startMs = Date.now();
  const inputs = { grid: [`n=1..${tasks}`] };
  const bag = await server.submit(`${source}\nexport default run;`, [], { inputs });
  for (let waitMs = pollMs({ etaRange: null }); Date.now() - startMs < PATIENCE_MS; ) {
    await sleep(waitMs);
    const askedAtMs = Date.now();
    const { finishedAt, etaRange } = await server.status(bag);
    waitMs = pollMs({ etaRange });
    if (!finishedAt) continue;
    const outputs = (await server.results(bag)).map(({ output }) => output);
    const unnoticedMs = Math.max(0, askedAtMs - Date.parse(finishedAt));
    return { ms: Date.now() - startMs - unnoticedMs, outputs };
  }
  throw new Error(`Bag ${bag} did not finish.`);
}
