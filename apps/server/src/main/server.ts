import { mkdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultLimits, defaultRules, type Limits } from '@tabgrid/core';
import { type PackageSources, packageSourcesOf } from '@tabgrid/runtimes';
import type { Logger } from 'pino';
import { collectDefaultMetrics } from 'prom-client';
import { moveCheckpoints } from '../dispatch/checkpoints/move.ts';
import { Dispatcher } from '../dispatch/dispatcher.ts';
import { lazyLibrary } from '../features/accounts/lazy-library.ts';
import { Passes } from '../features/auth/passes.ts';
import { refuseUnfinishedRestore } from '../features/backup/unfinished.ts';
import { addDemoBag } from '../features/bags/demo.ts';
import { warnOfMissingFiles } from '../features/files/missing.ts';
import { keepTending } from '../features/files/tend.ts';
import { newRecentHosts } from '../features/hosts/identity.ts';
import { keepInTouch } from '../features/peers/keep-in-touch.ts';
import { Peers } from '../features/peers/peers.ts';
import { keepAlerting } from '../features/webhooks/alerts.ts';
import { openStorage } from '../platform/files/storage.ts';
import { Listener } from '../platform/http/listener.ts';
import { Metrics } from '../platform/monitoring/metrics.ts';
import { type Backend, newMemoryParts } from '../store/backend.ts';
import { FileStore } from '../store/files/file-store.ts';
import { openDatabase } from '../store/schema/open.ts';
import { createApp } from './app.ts';
import { checkAgreement } from './processes/agreement.ts';
import { WakeupRelay } from './processes/wakeup-relay.ts';
import { keepRefereeing, type Referee } from './referee.ts';
import { keepClearing, keepCollecting, keepRunningJobs, keepUp, keepWatching } from './upkeep.ts';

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
  /** By default, the public ones. */
  packageSources?: PackageSources;
  proxies?: number;
  metricsToken?: string;
  /** How long it serves on once `/healthz` has begun to fail, so that a balancer can take it out. */
  drainMs?: number;
  /** Without one, its duties are left to trusted hosts. */
  referee?: Referee;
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
  const backend: Backend = {
    db: database.db,
    files: new FileStore(options.dataDir, { db: database.db, now: Date.now, log }, storage),
    ...newMemoryParts(),
    recentHosts: newRecentHosts(),
    limits,
    packageSources: options.packageSources ?? packageSourcesOf(),
    rules: { ...defaultRules, failedAttempts: limits.failedAttempts },
    log,
    metrics: new Metrics(),
    now: Date.now,
  };
  const passes = new Passes(backend, options.token);
  const dispatcher = new Dispatcher(backend);
  const peering = new Peers(backend, dispatcher);
  const stopping = new AbortController();
  const app = createApp({
    backend,
    passes,
    library: lazyLibrary(backend, options.token),
    dispatcher,
    peering,
    proxies: options.proxies,
    metricsToken: options.metricsToken,
    stopping: stopping.signal,
  });
  const listener = new Listener(app.fetch);
  const { notifier } = database;
  const relay = notifier && new WakeupRelay(backend, notifier);
  const halting = new AbortController();
  let timers: Promise<void>[] = [];
  let refereeing: Promise<void> | undefined;

  async function close(): Promise<void> {
    log.info('stopping');
    stopping.abort();
    // The referee hands its tasks back while the server still answers.
    await Promise.all([sleep(options.drainMs ?? 0), refereeing]);
    halting.abort();
    const closing = listener.close();
    backend.parking.close();
    const [requestsCutOff] = await Promise.all([closing, ...timers]);
    await relay?.flush();
    await database.close();
    log.info({ requestsCutOff }, 'stopped');
  }

  try {
    // No other process shares an embedded database's folder.
    if (database.embedded) await backend.files.drafts.discard(0);
    await relay?.start();
    if (notifier) await checkAgreement(backend, notifier, options.token);
    await warnOfMissingFiles(backend);
    await moveCheckpoints(backend);
    await peering.lender.roster.load();
    if (options.demo) await addDemoBag(backend, database.embedded);
    const signInCode = await passes.issue('sign-in');
    const port = await listener.listen(options.port, options.host);
    // Only now, or a process that fails at every start would keep extending the leases.
    timers = [
      keepUp(backend, database.embedded, halting.signal),
      keepInTouch(backend, peering.lender, halting.signal),
      keepCollecting(backend, halting.signal),
      keepTending(backend, halting.signal),
      keepClearing(backend, halting.signal),
      keepRunningJobs(backend, halting.signal),
      keepAlerting(backend, halting.signal),
      ...(database.embedded ? [] : [keepWatching(backend, halting.signal)]),
    ];
    if (options.referee)
      refereeing = keepRefereeing(backend, options.referee, port, stopping.signal);
    collectDefaultMetrics({ register: backend.metrics.registry });
    log.info({ host: options.host, port, database: notifier ? 'postgres' : 'pglite' }, 'started');
    return { port, signInCode, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}
