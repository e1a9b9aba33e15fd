import { join } from 'node:path';
import type { PGlite, QueryOptions } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import pLimit from 'p-limit';
import type { Database, Db } from './database.ts';
import { type Send, withDriver, withSender } from './driver.ts';
import { lockFolder } from './folder-lock.ts';
import { PgliteThread } from './pglite-thread.ts';

interface Session {
  query(text: string, params?: unknown[], options?: QueryOptions): Promise<{ rows: unknown[] }>;
}

const drizzleOn = (client: Session): Db =>
  drizzle({ client: client as unknown as PGlite, casing: 'snake_case' });

const sendOn =
  (client: Session): Send =>
  async ({ sql, params }) =>
    (await client.query(sql, params)).rows;

/** After a failed start, queries fail at once for this long, rather than each wait for its own. */
const RESTART_PAUSE_MS = 2_000;

export async function openPglite(dataDir: string): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  let thread: PgliteThread | undefined;
  let restartAtMs = 0;

  /** Postgres stops when it cannot write its log, as on a full disk. A new thread recovers from the log. */
  async function session(): Promise<Session> {
    if (!thread || (thread.fault && performance.now() >= restartAtMs)) {
      await thread?.close();
      thread = new PgliteThread();
      await thread.open(join(dataDir, 'database')).catch((error) => {
        restartAtMs = performance.now() + RESTART_PAUSE_MS;
        throw error;
      });
    }
    // A transaction stays with its thread: on the next one, its statements would each commit alone.
    const own = thread;
    const inOrder = pLimit(1);
    return {
      query: (text, params = [], options) =>
        inOrder(() => own.query(text, params, options?.rowMode)),
    };
  }

  /** `work` sends the commit. */
  async function begin<T>(work: (tx: Session) => Promise<T>): Promise<T> {
    const tx = await session();
    await tx.query('begin');
    try {
      return await work(tx);
    } catch (error) {
      if (!thread?.fault) await tx.query('rollback');
      throw error;
    }
  }

  async function close(): Promise<void> {
    restartAtMs = Number.POSITIVE_INFINITY;
    await thread?.close();
    await unlock();
  }

  // There is one session, so a transaction keeps every other query waiting.
  const inTurn = pLimit(1);
  const client = {
    query: (...args: Parameters<Session['query']>) =>
      inTurn(async () => (await session()).query(...args)),
    transaction: (work: (tx: Session) => Promise<unknown>) =>
      inTurn(begin, async (tx) => {
        const result = await work(tx);
        await tx.query('commit');
        return result;
      }),
  };

  await session().catch(async (error) => {
    await close();
    throw error;
  });
  const db = withDriver(drizzleOn(client), {
    send: sendOn(client),
    isConcurrent: false,
    begin: (work) => inTurn(() => begin((tx) => work(withSender(drizzleOn(tx), sendOn(tx))))),
  });
  return { db, embedded: true, close: () => inTurn(close) };
}
