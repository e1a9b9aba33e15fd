// Binaryen computes for seconds and never gives memory back, so each module gets a thread of its own.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '@tabgrid/core';
import pLimit from 'p-limit';
import { distDir } from '../../paths.ts';

/** A client waits five minutes for a reply. */
const DEADLINE_MINUTES = 4;

export type Instrumented = { module: Uint8Array } | { fault: string };

const inTurn = pLimit(1);

async function run(module: Uint8Array, resumable: boolean): Promise<Instrumented> {
  const worker = new Worker(join(distDir, 'instrument-worker.js'), {
    workerData: { module, resumable },
    env: {},
    // Binaryen prints whole functions when it objects to one.
    stdout: true,
    stderr: true,
    // A large `switch` is thousands of nested blocks.
    resourceLimits: { stackSizeMb: 64 },
  });
  worker.stdout.resume();
  worker.stderr.resume();
  const signal = AbortSignal.timeout(DEADLINE_MINUTES * 60_000);
  try {
    const [reply] = await once(worker, 'message', { signal });
    return reply;
  } catch (error) {
    if (!signal.aborted) throw error;
    return { fault: `instrumenting it takes over ${DEADLINE_MINUTES} minutes` };
  } finally {
    await worker.terminate();
  }
}

/** The module with a count of its fuel. One that cannot be rewritten runs as it is. */
export async function countFuelInThread(module: Uint8Array): Promise<Uint8Array> {
  const reply = await inTurn(run, module, false);
  return 'module' in reply ? reply.module : module;
}

export async function instrumentInThread(name: string, module: Uint8Array): Promise<Uint8Array> {
  const reply = await inTurn(run, module, true);
  if ('module' in reply) return reply.module;
  throw new Refusal(
    `${name} cannot be given checkpoints: ${reply.fault}. Submit it with --no-checkpoints.`,
  );
}
