import { parseArgs } from 'node:util';
import { wholeNumber } from '../apps/cli/src/flags.ts';
import { exitCodeOf, interrupted } from '../apps/cli/src/interrupt.ts';
import { runChaos } from './run.ts';

const ENGINES = ['pglite', 'postgres'];
const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    tasks: { type: 'string', default: '20000' },
    kills: { type: 'string', default: '50' },
    processes: { type: 'string', default: '1' },
    engine: { type: 'string', multiple: true, default: ENGINES },
  },
});
if (!values.engine.every((engine) => ENGINES.includes(engine))) {
  throw new Error(`--engine takes ${ENGINES.join(' or ')}.`);
}
const count = wholeNumber(0, 2 ** 31 - 1);
const size = { seed: count(values.seed), tasks: count(values.tasks), kills: count(values.kills) };
const processes = wholeNumber(1, 8)(values.processes);

void interrupted().then((signal) => process.exit(exitCodeOf(signal)));
for (const engine of values.engine) {
  // Only Postgres can be shared.
  const plan = { ...size, processes: engine === 'postgres' ? processes : 1 };
  console.log(engine, plan);
  const startedAtMs = Date.now();
  const { figures, problems, logs } = await runChaos(engine, plan);
  const seconds = Math.round((Date.now() - startedAtMs) / 1000);
  console.table({ ...figures, seconds, problems: problems.length });
  for (const problem of problems.slice(0, 20)) console.error(problem);
  for (const [at, log] of logs.entries())
    console.error(`The log of process ${at + 1} ends:\n${log}`);
  if (problems.length > 0) process.exitCode = 1;
}
