import { mkdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultLimits, defaultRules, type Limits } from '@tabgrid/core';
import type { Logger } from 'pino';
import { collectDefaultMetrics } from 'prom-client';
import { lazyLibrary } from './accounts/lazy-library.ts';
import { Passes } from './auth/passes.ts';
import { refuseUnfinishedRestore } from './backup/unfinished.ts';
import { addDemoBag } from './bags/demo.ts';
import { moveCheckpoints } from './checkpoints/move.ts';
import { openDatabase } from './database/open.ts';
import { FileStore } from './files/file-store.ts';
import { warnOfMissingFiles } from './files/missing.ts';
import { openStorage } from './files/storage.ts';
import { keepTending } from './files/tend.ts';
import type { Grid } from './grid.ts';
import { newRecentHosts } from './hosts/identity.ts';
import { createApp } from './http/app.ts';
import { Listener } from './http/listener.ts';
import { Dispatcher } from './leases/dispatcher.ts';
import { Parking } from './leases/parking.ts';
import { Metrics } from './monitoring/metrics.ts';
import { keepInTouch } from './peers/keep-in-touch.ts';
import { Lender } from './peers/lender.ts';
import { checkAgreement } from './processes/agreement.ts';
import { WakeupRelay } from './processes/wakeup-relay.ts';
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
  proxies?: number;
  metricsToken?: string;
  /** How long it serves on once `/healthz` has begun to fail, so that a balancer can take it out. */
  drainMs?: number;
  log: Logger;
}

export interface RunningServer {
  port: number;
  /** Signs a browser in, for a day. */
  signInCode: string;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log } = options;
  refuseUnfinishedRestore(options.dataDir);
  const storage = openStorage(options.dataDir, options.filesUrl);
  await storage.check();
  await mkdir(options.dataDir, { recursive: true, mode: 0o700 });
  const database = await openDatabase(options.dataDir, options.databaseUrl);
  const limits = { ...defaultLimits, ...options.limits };
  const grid: Grid = {
    db: database.db,
    files: new FileStore(options.dataDir, { db: database.db, now: Date.now, log }, storage),
    parking: new Parking(),
    recentHosts: newRecentHosts(),
    limits,
    rules: { ...defaultRules, failedAttempts: limits.failedAttempts },
    log,
    metrics: new Metrics(),
    now: Date.now,
  };
  const passes = new Passes(grid, options.token);
  const lender = new Lender(grid, new Dispatcher(grid));
  const stopping = new AbortController();
  const app = createApp({
    grid,
    passes,
    library: lazyLibrary(grid, options.token),
    lender,
    proxies: options.proxies,
    metricsToken: options.metricsToken,
    stopping: stopping.signal,
  });
  const listener = new Listener(app.fetch);
  const { notifier } = database;
  const relay = notifier && new WakeupRelay(grid, notifier);
  const halting = new AbortController();
  let timers: Promise<void>[] = [];

  async function close(): Promise<void> {
    log.info('stopping');
    stopping.abort();
    await sleep(options.drainMs ?? 0);
    halting.abort();
    const closing = listener.close();
    grid.parking.close();
    const [requestsCutOff] = await Promise.all([closing, ...timers]);
    await relay?.flush();
    await database.close();
    log.info({ requestsCutOff }, 'stopped');
  }

  try {
    // No other process shares an embedded database's folder.
    if (database.embedded) await grid.files.drafts.discard(0);
    await relay?.start();
    if (notifier) await checkAgreement(grid, notifier, options.token);
    await warnOfMissingFiles(grid);
    await moveCheckpoints(grid);
    await lender.roster.load();
    if (options.demo) await addDemoBag(grid, database.embedded);
    const signInCode = await passes.issue('sign-in');
    const port = await listener.listen(options.port, options.host);
    // Only now, or a process that fails at every start would keep extending the leases.
    timers = [
      keepUp(grid, database.embedded, halting.signal),
      keepInTouch(grid, lender, halting.signal),
      keepCollecting(grid, halting.signal),
      keepTending(grid, halting.signal),
      keepClearing(grid, halting.signal),
    ];
    collectDefaultMetrics({ register: grid.metrics.registry });
    log.info({ host: options.host, port, database: notifier ? 'postgres' : 'pglite' }, 'started');
    return { port, signInCode, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}
