// Rewriting a large module takes seconds and a deep stack, so each gets a thread of its own.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { distDir } from '../../paths.ts';
import type { Options } from '../rewrite/rewrite.ts';

/** A client waits five minutes for a reply. */
const DEADLINE_MINUTES = 4;

export type Rewritten = { module: Uint8Array } | { fault: string; isDamaged: boolean };

const inTurn = pLimit(1);
const recent = new LRUCache<string, Uint8Array>({
  maxSize: 128 * 2 ** 20,
  sizeCalculation: ({ length }) => length,
});

async function run(module: Uint8Array, options: Options): Promise<Rewritten> {
  const key = createHash('sha256').update(JSON.stringify(options)).update(module).digest('hex');
  const known = recent.get(key);
  if (known) return { module: known };
  const worker = new Worker(join(distDir, 'rewrite-worker.js'), {
    workerData: { module, options },
    env: {},
    // A large `switch` is thousands of nested blocks.
    resourceLimits: { stackSizeMb: 64 },
  });
  const signal = AbortSignal.timeout(DEADLINE_MINUTES * 60_000);
  try {
    const [reply]: Rewritten[] = await once(worker, 'message', { signal });
    if (reply && 'module' in reply) recent.set(key, reply.module);
    return reply as Rewritten;
  } catch (error) {
    const isTooLarge =
      signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (isTooLarge) return { fault: 'it is too large to rewrite', isDamaged: false };
    throw error;
  } finally {
    await worker.terminate();
  }
}

export function rewriteInThread(module: Uint8Array, options: Options = {}): Promise<Rewritten> {
  return inTurn(run, module, options);
}
