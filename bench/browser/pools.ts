// Other ways to run small tasks on one machine, each beside a bare loop in its own language.
import { deepStrictEqual } from 'node:assert';
import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { range } from 'd3-array';

/** Both advise grouping tasks this short, and Dask that a group take at least 100 ms. */
export const BATCH = 20;

export interface Load {
  taskMs: number;
  tasks: number;
  cores: number;
  rounds: number;
}

/** One round's milliseconds: with no pool, with a job for each task, and with one for each `BATCH`. */
export type Round = Record<'bare' | 'single' | 'batched', number>;

const run = promisify(execFile);
const succeeds = (file: string, ...args: string[]): boolean => spawnSync(file, args).status === 0;

async function timed(commands: string[][]): Promise<{ ms: number; lines: string[] }> {
  const startMs = performance.now();
  const ended = await Promise.all(commands.map(([file = '', ...args]) => run(file, args)));
  const lines = ended.flatMap(({ stdout }) => stdout.trim().split('\n')).sort();
  return { ms: performance.now() - startMs, lines };
}

/** In awk, which starts in about a millisecond. */
function awkOf(turns: number): string[] {
  const churn = `for (t = 0; t < ${turns}; t++) x = (x * 16807) % 2147483647`;
  return ['awk', `BEGIN { for (i = 1; i < ARGC; i++) { x = ARGV[i]; ${churn}; print x } }`];
}

async function onParallel({ taskMs, tasks, cores, rounds }: Load): Promise<Round[] | string> {
  if (!succeeds('parallel', '--version')) return 'it is not installed';
  const trial = await timed([[...awkOf(1e7), '1']]);
  const awk = awkOf(Math.round((taskMs * 1e7) / trial.ms));
  const inputs = range(1, tasks + 1).map(String);
  const shares = range(cores).map((core) => inputs.filter((_, at) => at % cores === core));
  const parallel = (each: number) =>
    timed([['parallel', `-j${cores}`, `-n${each}`, '--ungroup', '-q', ...awk, ':::', ...inputs]]);
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const bare = await timed(shares.map((share) => [...awk, ...share]));
    const [single, batched] = [await parallel(1), await parallel(BATCH)];
    deepStrictEqual([single.lines, batched.lines], [bare.lines, bare.lines]);
    times.push({ bare: bare.ms, single: single.ms, batched: batched.ms });
  }
  return times;
}

async function onDask({ taskMs, tasks, cores, rounds }: Load): Promise<Round[] | string> {
  const python = ['python3', '/usr/bin/python3'].find((each) =>
    succeeds(each, '-c', 'import distributed'),
  );
  if (!python) return "it is not installed (Debian's python3-distributed)";
  const settings = [taskMs, tasks, cores, rounds, BATCH].map(String);
  const { stdout } = await run(python, [join(import.meta.dirname, 'dask_pool.py'), ...settings]);
  return JSON.parse(stdout);
}

/** Each resolves to its rounds, or to why it was skipped. */
export const POOLS = { 'GNU parallel': onParallel, 'Dask distributed': onDask };
