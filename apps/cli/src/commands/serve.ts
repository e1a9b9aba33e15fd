import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import {
  type LocalServer,
  recallServer,
  rememberServer,
  thisBoot,
} from '@tabgrid/client/connection';
import type { Limits } from '@tabgrid/core';
import { packageSourcesOf } from '@tabgrid/runtimes';
import { startServer } from '@tabgrid/server/main/server.ts';
import { createLog } from '@tabgrid/server/platform/monitoring/log.ts';
import type { LevelWithSilent, Logger } from 'pino';
import { type Addresses, addressesOf } from '../addresses.ts';
import { interrupted } from '../interrupt.ts';
import { refereeOn } from '../referee/start.ts';
import { printSignInLink } from '../sign-in-link.ts';
import { print, say } from '../terminal.ts';

/** Left alone, V8 lets garbage reach three times the live heap, which for a crowd is most of a gigabyte. */
const HEAP_SLACK_PERCENT = 140;

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  databaseUrl?: string;
  files?: string;
  packages?: string[];
  demo?: boolean;
  referee: number;
  limit?: Partial<Limits>;
  trustProxy?: number;
  drain?: number;
  logLevel?: LevelWithSilent;
}

export async function serve(flags: ServeFlags): Promise<void> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_SLACK_PERCENT}`);
  const stopRequested = interrupted();
  const dataDir = resolve(flags.data);
  const madeToken = recallServer(dataDir)?.madeToken ?? randomBytes(24).toString('hex');
  const token = process.env.TABGRID_TOKEN || madeToken;
  const databaseUrl = flags.databaseUrl || undefined;
  // Anywhere but on a terminal, stderr is the log and holds only JSON.
  const { isTTY } = process.stderr;
  const log = createLog(flags.logLevel ?? (isTTY ? 'warn' : 'info'));

  if (isTTY)
    say(databaseUrl ? 'Starting Tabgrid on Postgres...' : `Starting Tabgrid in ${dataDir}...`);
  const server = await startServer({
    port: flags.port,
    host: flags.host,
    dataDir,
    databaseUrl,
    filesUrl: flags.files,
    token,
    packageSources: packageSourcesOf(flags.packages),
    demo: flags.demo,
    limits: flags.limit,
    proxies: flags.trustProxy,
    metricsToken: process.env.TABGRID_METRICS_TOKEN,
    drainMs: (flags.drain ?? 0) * 1000,
    referee: flags.referee > 0 ? refereeOn(flags.host, flags.referee, dataDir) : undefined,
    log,
  });
  const addresses = addressesOf(flags.host, server.port);
  const record: LocalServer = {
    version: 1,
    dataDir,
    url: addresses.url,
    aliases: addresses.aliases,
    token,
    madeToken,
    pid: process.pid,
    startedAtMs: Date.now(),
    bootId: thisBoot(),
  };
  remember(record, log);
  printLinks(addresses, server.signInCode, dataDir);

  await stopRequested;
  if (isTTY) say('Stopping...');
  if (recallServer(dataDir)?.pid === process.pid) remember({ ...record, pid: null }, log);
  await server.close();
}

/** A service account may have no home to write to, and can serve all the same. */
function remember(record: LocalServer, log: Logger): void {
  try {
    rememberServer(record);
  } catch (error) {
    log.warn(
      `Other commands will need --server and TABGRID_TOKEN, because this server's address could not be saved (${(error as Error).message}).`,
    );
  }
}

function printLinks({ url, lan, loopbackOnly }: Addresses, code: string, dataDir: string): void {
  print(`Volunteer link:  ${url}/`);
  for (const address of lan) print(`Share on a LAN:  ${address}/`);
  printSignInLink(url, code, dataDir);
  if (loopbackOnly) print('Only this machine can join. To let others in, add --host 0.0.0.0.');
}
