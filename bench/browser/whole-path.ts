import { setTimeout as sleep } from 'node:timers/promises';
import { POLL_MS } from '../../apps/server/src/cli/watch/feeds.ts';
import type { Server } from '../../e2e/testing/server.ts';
import type { Run } from './bare-workers.ts';

const LAST_POLLS_MS = 25;
const PATIENCE_MS = 120_000;

/**
 * From the upload of the app to the last byte of the results. The status is polled as by
 * `tabgrid run`, and closely once the bag could be done, which is not before `leastMs`.
 */
export async function throughTabgrid(
  server: Server,
  source: string,
  tasks: number,
  leastMs: number,
): Promise<Run> {
  const startMs = performance.now();
  const elapsedMs = (): number => performance.now() - startMs;
  const inputs = { grid: [`n=1..${tasks}`] };
  const bag = await server.submit(`${source}\nexport default run;`, [], { inputs });
  for (;;) {
    const { state, tasks: counts } = await server.status(bag);
    if (state === 'done') break;
    if (elapsedMs() > leastMs + PATIENCE_MS) throw new Error(`Bag ${bag} did not finish.`);
    const leftMs = Math.max(leastMs - elapsedMs(), (leastMs * counts.waiting) / tasks);
    await sleep(Math.max(LAST_POLLS_MS, Math.min(POLL_MS, leftMs)));
  }
  const results = await server.results(bag);
  return { ms: elapsedMs(), outputs: results.map(({ output }) => output) };
}
