// One thread interprets every app's `compare`, so that the server can always end a call.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '@tabgrid/core';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { distDir } from '../../platform/paths.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { Finding, Job } from './interpret.ts';

/** For work inside built-in functions, which the interpreter's count of steps does not see. */
const DEADLINE_MS = 2_000;
/** It is parsed anew for each call. */
const CODE_KIB = 256;

const inTurn = pLimit(1);
let thread: Worker | undefined;

async function startThread(): Promise<Worker> {
  const worker = new Worker(join(distDir, 'comparator-worker.js'), { env: {} });
  await once(worker, 'message');
  // A job hears its own error. One from a job that was given up on must not end the server.
  return worker.on('error', () => {});
}

async function run(job: Job): Promise<Finding> {
  thread ??= await startThread();
  const worker = thread;
  const signal = AbortSignal.timeout(DEADLINE_MS);
  try {
    worker.postMessage(job);
    const [finding] = await once(worker, 'message', { signal });
    return finding;
  } catch {
    thread = undefined;
    await worker.terminate();
    const fault = signal.aborted ? `was stopped after ${DEADLINE_MS} ms` : 'ran out of memory';
    return { agree: false, fault };
  } finally {
    worker.unref();
  }
}

/** Each app has at most one call in line for the thread, so a slow app delays another by one call. */
const lines = new LRUCache<string, LimitFunction>({ max: 1_000, memoMethod: () => pLimit(1) });

async function timed(job: Job): Promise<Finding & { tookMs: number }> {
  const startMs = performance.now();
  return { ...(await run(job)), tookMs: performance.now() - startMs };
}

/** `a` and `b` are JSON texts. Rejects only if the thread cannot start, which is no app's fault. */
export function compareOutputs(code: string, a: string, b: string): ReturnType<typeof timed> {
  return lines.memo(hashOf(code))(() => inTurn(timed, { code, outputs: [a, b] }));
}

/** Refuses a comparator that could never give an answer. */
export async function checkComparator(appName: string, code: string): Promise<void> {
  const { fault } =
    Buffer.byteLength(code) > CODE_KIB * 1024
      ? { fault: `needs more than the limit of ${CODE_KIB} KiB of code` }
      : await inTurn(run, { code });
  if (!fault) return;
  throw new Refusal(
    fault === 'is not a function'
      ? `${appName} exports a compare that is not a function. Write "export function compare(a, b) { … }".`
      : `The compare of ${appName} cannot load: it ${fault}. It loads with the app's top-level statements and no web APIs; move what only run needs into run.`,
  );
}
