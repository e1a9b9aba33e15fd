import { parentPort } from 'node:worker_threads';
import type { PGlite, RowMode } from '@electric-sql/pglite';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { openDurably } from './durable-pglite.ts';
import { CrashWatch } from './pglite-crash.ts';

export type Answer = { rows: unknown[] } | { message: string; code: string };

/** The thread's last message, apart from comlink's. */
export interface Farewell {
  stoppedBecause: string;
}

/** A file of Postgres's write-ahead log, which holds 16 MiB. */
const SEGMENT = /\/pg_wal\/[0-9A-F]{24}$/;
const SEGMENTS_PER_CHECKPOINT = 5;

let pglite: PGlite;
let lastQueryFailed = false;
const segmentsWritten = new Set<string>();
const crashes = new CrashWatch();

/** In a worker, `process.exit` ends only the thread, and no `catch` can stop it. */
function halt(stoppedBecause: string): never {
  parentPort?.postMessage({ stoppedBecause } satisfies Farewell);
  process.exit(1);
}

/**
 * Only a checkpoint frees the log and keeps recovery short, and PGlite lacks the process that takes
 * them. One may be taken within a transaction, unless that has failed.
 */
async function checkpointIfDue(): Promise<void> {
  if (segmentsWritten.size < SEGMENTS_PER_CHECKPOINT || lastQueryFailed) return;
  await pglite.exec('checkpoint');
  segmentsWritten.clear();
}

/** A call that throws has left PGlite in no state to go on. A query that it only refused is an answer. */
const calls = {
  async open(folder: string): Promise<void> {
    pglite = await openDurably(folder, {
      flushed: (path) => SEGMENT.test(path) && segmentsWritten.add(path),
      logged: (line) => crashes.hear(line),
    }).catch((error) => halt(crashes.reasonFor(error)));
    crashes.watch(pglite, halt);
  },
  async query(text: string, params: unknown[], rowMode?: RowMode): Promise<Answer> {
    await checkpointIfDue();
    try {
      const { rows } = await pglite.query(text, params, { rowMode });
      lastQueryFailed = false;
      return { rows };
    } catch (error) {
      lastQueryFailed = true;
      const { severity, message, code } = error as Error & { severity?: string; code: string };
      if (severity === 'ERROR') return { message, code };
      throw error;
    }
  },
  close: (): Promise<void> => pglite.close(),
};

export type PgliteCalls = typeof calls;

if (parentPort) expose(calls, nodeEndpoint(parentPort));
