import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { defaultLimits, defaultRules, type Limits, Refusal } from '@tabgrid/core';
import { lazyLibrary } from './accounts/lazy-library.ts';
import { Passes } from './auth/passes.ts';
import { addDemoBag } from './bags/demo.ts';
import { openDatabase } from './database/open.ts';
import { FileStore } from './files/file-store.ts';
import { warnOfMissingFiles } from './files/missing.ts';
import { openStorage } from './files/storage.ts';
import type { Grid } from './grid.ts';
import { newRecentHosts } from './hosts/identity.ts';
import { createApp } from './http/app.ts';
import { Dispatcher } from './leases/dispatcher.ts';
import { Parking } from './leases/parking.ts';
import { createLog } from './log.ts';
import { keepInTouch } from './peers/keep-in-touch.ts';
import { Lender } from './peers/lender.ts';
import { keepClearing, keepCollecting, keepUp } from './upkeep.ts';

export interface ServerOptions {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  /** An S3 bucket for the files, in place of `dataDir`. */
  filesUrl?: string;
  /** The administrator's. */
  token: string;
  demo?: boolean;
  limits?: Partial<Limits>;
  trustProxy?: boolean;
}

export interface RunningServer {
  port: number;
  /** Signs a browser in, for a day. */
  signInCode: string;
  close(): Promise<void>;
}

/** How long requests under way may take to finish when the server stops. */
const DRAIN_MS = 2_000;

async function listen(server: Server, { port, host }: ServerOptions): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${error.message}.`,
    );
  });
  return (server.address() as AddressInfo).port;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const storage = openStorage(options.dataDir, options.filesUrl);
  await storage.check();
  await mkdir(options.dataDir, { recursive: true, mode: 0o700 });
  const database = await openDatabase(options.dataDir, options.databaseUrl);
  const limits = { ...defaultLimits, ...options.limits };
  const grid: Grid = {
    db: database.db,
    files: new FileStore(options.dataDir, { db: database.db, now: Date.now }, storage),
    parking: new Parking(),
    recentHosts: newRecentHosts(),
    limits,
    rules: { ...defaultRules, failedAttempts: limits.failedAttempts },
    log: createLog(),
    now: Date.now,
  };
  const passes = new Passes(grid, options.token);
  const lender = new Lender(grid, new Dispatcher(grid));
  const app = createApp({
    grid,
    passes,
    library: lazyLibrary(grid, options.token),
    lender,
    trustProxy: options.trustProxy,
  });
  // A gigabyte takes longer to upload than Node's five minutes allow.
  const server = createServer({ requestTimeout: 3_600_000 }, getRequestListener(app.fetch));
  const stopping = new AbortController();
  const upkeep = keepUp(grid, database.embedded, stopping.signal);
  const inTouch = keepInTouch(grid, lender, stopping.signal);
  const collecting = keepCollecting(grid, stopping.signal);
  const clearing = keepClearing(grid, stopping.signal);

  async function close(): Promise<void> {
    stopping.abort();
    const closed = new Promise((resolve) => server.close(resolve));
    grid.parking.releaseAll();
    const impatience = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await Promise.all([closed, upkeep, inTouch, collecting, clearing]);
    clearTimeout(impatience);
    await database.close();
  }

  try {
    // No other process shares an embedded database's folder.
    if (database.embedded) await grid.files.drafts.discard(0);
    await warnOfMissingFiles(grid);
    await lender.roster.load();
    if (options.demo) await addDemoBag(grid);
    const signInCode = await passes.issue('sign-in');
    return { port: await listen(server, options), signInCode, close };
  } catch (error) {
    await close();
    throw error;
  }
}
