import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PGlite, QueryOptions } from '@electric-sql/pglite';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import pLimit from 'p-limit';
import { distDir, migrationsDir } from '../paths.ts';
import type { Database } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import type { PgliteThread } from './pglite-worker.ts';

/** PGlite's queries block the thread that runs them, so it gets one of its own. */
export async function openPglite(dataDir: string): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  const worker = new Worker(join(distDir, 'pglite-worker.js'));
  const thread = wrap<PgliteThread>(nodeEndpoint(worker));
  const stop = async (): Promise<void> => {
    await worker.terminate();
    await unlock();
  };

  // There is one session, so a transaction keeps every other query waiting.
  const inTurn = pLimit(1);
  const query = (text: string, params: unknown[] = [], options?: QueryOptions): Promise<unknown> =>
    thread.query(text, params, options?.rowMode);
  const client = {
    query: (...args: Parameters<typeof query>) => inTurn(query, ...args),
    transaction: (work: (session: { query: typeof query }) => Promise<unknown>) =>
      inTurn(async () => {
        await query('begin');
        try {
          const result = await work({ query });
          await query('commit');
          return result;
        } catch (error) {
          await query('rollback');
          throw error;
        }
      }),
  };
  const db = drizzle({ client: client as unknown as PGlite, casing: 'snake_case' });

  try {
    await thread.open(join(dataDir, 'database'));
    await migrate(db, { migrationsFolder: migrationsDir });
  } catch (error) {
    await stop();
    throw error;
  }
  return { db, embedded: true, close: () => inTurn(() => thread.close()).finally(stop) };
}
