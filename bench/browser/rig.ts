// One Chromium, with a volunteer's tab for each database and a tab for bare Web Workers.
import puppeteer, { type Browser } from 'puppeteer-core';
import { newDatabase, startPostgres } from '../../apps/server/src/testing/postgres-cluster.ts';
import { launchOptions } from '../../e2e/testing/browser.ts';
import type { Server } from '../../e2e/testing/server.ts';
import { startRig } from '../load/rig.ts';
import { Volunteer } from './volunteer.ts';

export const DATABASES = ['PGlite', 'Postgres'] as const;
type Database = (typeof DATABASES)[number];

export interface Site {
  database: Database;
  server: Server;
  volunteer: Volunteer;
  /** Of the server, and of its database where that is apart. */
  pids: number[];
}

/** `ROWS` is a pattern, such as `10 ms.*Postgres`. Only rows whose names match it are measured. */
export function isWanted(row: string): boolean {
  return new RegExp(process.env.ROWS ?? '').test(row);
}

function launch(): Promise<Browser> {
  return puppeteer.launch({
    ...launchOptions(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    defaultViewport: { width: 1280, height: 900 },
    // A driver that follows requests and workers costs time that no visitor's browser spends.
    networkEnabled: false,
    targetFilter: (target) => target.type() !== 'other' || target.url() === '',
  });
}

/** Postgres is left out where it is not installed. Each database gets a server from each of `programs`. */
export async function withRig<T>(
  databases: readonly Database[],
  use: (sites: Site[], browser: Browser) => Promise<T>,
  programs: (string[] | undefined)[] = [undefined],
): Promise<T> {
  const endings: (() => unknown)[] = [];

  async function open(database: Database, browser: Browser, program?: string[]): Promise<Site[]> {
    const cluster = database === 'Postgres' ? await startPostgres() : undefined;
    if (database === 'Postgres' && !cluster) return [];
    if (cluster) endings.push(cluster.remove);
    const { server, pid, close } = await startRig(
      cluster ? await newDatabase(cluster.url) : '',
      [],
      program,
    );
    endings.push(close);
    const volunteer = await Volunteer.open(browser, server);
    const pids = [pid, ...(cluster ? [cluster.pid()] : [])];
    return [{ database, server, volunteer, pids }];
  }

  const browser = await launch();
  try {
    const sites = [];
    for (const database of databases) {
      for (const program of programs) sites.push(...(await open(database, browser, program)));
    }
    return await use(sites, browser);
  } finally {
    await browser.close();
    for (const end of endings.reverse()) await end();
  }
}
