import { parentPort } from 'node:worker_threads';
import type { PGlite, RowMode } from '@electric-sql/pglite';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { openDurably } from './durable-pglite.ts';

let pglite: PGlite;

const thread = {
  async open(folder: string): Promise<void> {
    pglite = await openDurably(folder);
  },
  async query(text: string, params: unknown[], rowMode?: RowMode): Promise<{ rows: unknown[] }> {
    const { rows } = await pglite.query(text, params, { rowMode });
    return { rows };
  },
  close: (): Promise<void> => pglite.close(),
};

export type PgliteThread = typeof thread;

if (parentPort) expose(thread, nodeEndpoint(parentPort));
