import { parentPort } from 'node:worker_threads';
import type { PGlite, RowMode } from '@electric-sql/pglite';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { openDurably } from './durable-pglite.ts';

export type Answer = { rows: unknown[] } | { message: string; code: string };

let pglite: PGlite;

/** A call that throws has left PGlite in no state to go on. A query that it only refused is an answer. */
const calls = {
  async open(folder: string): Promise<void> {
    pglite = await openDurably(folder);
  },
  async query(text: string, params: unknown[], rowMode?: RowMode): Promise<Answer> {
    try {
      const { rows } = await pglite.query(text, params, { rowMode });
      return { rows };
    } catch (error) {
      const { severity, message, code } = error as Error & { severity?: string; code: string };
      if (severity === 'ERROR') return { message, code };
      throw error;
    }
  },
  close: (): Promise<void> => pglite.close(),
};

export type PgliteCalls = typeof calls;

if (parentPort) expose(calls, nodeEndpoint(parentPort));
