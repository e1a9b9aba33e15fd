// A hot loop that calls `task.checkpoint` every 10 µs, beside the same loop without the call.
import { deepStrictEqual } from 'node:assert';
import { median, pairs } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { spread } from './browser/figures.ts';
import { withRig } from './browser/rig.ts';
import { CHURN, turnsPerMs } from './browser/work.ts';
import type { Keep } from './load/score.ts';

const ROUNDS = 7;
const STEP_US = 10;
/** Long enough for two saves. */
const STEPS = 120_000;

function appOf(turns: number): string {
  return `${CHURN}
function without() {
  let bits = 1;
  for (let step = 0; step < ${STEPS}; step++) bits = churn(bits, ${turns});
  return bits;
}
async function withCalls(task) {
  let bits = 1;
  for (let step = 0; step < ${STEPS}; step++) {
    bits = churn(bits, ${turns});
    await task.checkpoint({ step, bits }, step / ${STEPS});
  }
  return bits;
}
export default async function run({ calls }, task) {
  const startMs = performance.now();
  const bits = calls ? await withCalls(task) : without();
  return { ms: performance.now() - startMs, bits };
}`;
}

export default async function checkpointCost(keep: Keep): Promise<string> {
  const app = appOf(Math.round((turnsPerMs() * STEP_US) / 1000));
  const rows = Array.from({ length: 2 * ROUNDS }, (_, at) => ({ calls: at % 2 === 1 }));
  const results = await withRig(['PGlite'], ([{ server, volunteer }]) =>
    volunteer.lending(1, async () => server.finished(await server.submit(app, rows))),
  );
  const rounds = pairs(results.map(({ output }) => output)).filter((_, at) => at % 2 === 0);
  for (const [without, withCalls] of rounds) deepStrictEqual(withCalls.bits, without.bits);
  const stepUs = (side: number): string =>
    (median(rounds, (round) => (1000 * round[side].ms) / STEPS) ?? 0).toFixed(2);
  const costs = rounds.map(([without, withCalls]) => 100 * (withCalls.ms / without.ms - 1));
  keep({
    work: `a checkpoint call every ${STEP_US} µs`,
    peer: 'the loop without it',
    target: 'within 5%',
    measured: spread(costs, 1, '%'),
    met: median(costs) <= 5,
  });
  return markdownTable([
    ['a step without the call', 'with it'],
    [`${stepUs(0)} µs`, `${stepUs(1)} µs`],
  ]);
}
