// Makes a release's fixtures by running that release. It needs Chromium, Postgres and clang:
//   npx tsx e2e/released/make/main.ts BUILT_CHECKOUT e2e/released/v2
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { newDatabase, startPostgres } from '../../../apps/server/src/testing/postgres-cluster.ts';
import { lightLaunchOptions } from '../../testing/browser.ts';
import { Command } from '../../testing/command.ts';
import { Server } from '../../testing/server.ts';
import { writeArchive } from '../archives.ts';
import { populate, runStraight } from './populate.ts';

const [checkout, target] = process.argv.slice(2).map((path) => resolve(path));
if (!target) throw new Error('Give the path of a built checkout of a release, and a new folder.');

const program = [process.execPath, join(checkout, 'bin/tabgrid.js')];
const scratch = mkdtempSync(join(tmpdir(), 'tabgrid-release-'));
const output = (file: string, ...args: string[]) =>
  execFileSync(file, args, { maxBuffer: 2 ** 30 });
const writeJson = (name: string, json: object) =>
  writeFileSync(join(target, name), `${JSON.stringify(json, null, 2)}\n`);

async function tabgrid(...args: string[]) {
  const { code, stderr } = await new Command(args, { program, cwd: scratch }).finished;
  if (code !== 0) throw new Error(stderr);
}

/** The server stops before the browser, so it never hears that the last host has left. */
async function withServer<T>(name: string, work: (browser, server: Server) => Promise<T>) {
  mkdirSync(join(scratch, name));
  const server = await new Server(join(scratch, name), [], { program }).start();
  const browser = await chromium.launch(lightLaunchOptions());
  try {
    return await work(browser, server);
  } finally {
    await server.stop();
    await browser.close();
  }
}

/** The release itself moves the grid to Postgres, so that every fixture holds the same rows. */
async function postgresDump(backup: string) {
  const cluster = await startPostgres();
  if (!cluster) throw new Error('Install Postgres to make the fixtures.');
  try {
    const url = await newDatabase(cluster.url);
    await tabgrid('restore', backup, '--data', 'on-postgres', '--database-url', url);
    const dump = String(output('pg_dump', '--no-owner', '--no-privileges', url));
    // An older psql does not know these commands.
    return dump.replace(/^\\(un)?restrict .*\n/gm, '');
  } finally {
    cluster.remove();
  }
}

try {
  const straight = await withServer('straight', runStraight);
  const { indexedDb, bags, ...facts } = await withServer('grid', populate);
  const stoppedAt = new Date().toISOString();
  for (const name of Object.keys(bags)) bags[name].straight = straight[name];
  const commit = String(output('git', '-C', checkout, 'rev-parse', 'HEAD')).trim();

  const dataDir = join(scratch, 'grid/.tabgrid');
  const anonymous = ['--owner=0', '--group=0', '--numeric-owner'];
  const data = output('tar', '-c', ...anonymous, '-f', '-', '-C', dataDir, 'database', 'files');
  const backup = join(scratch, 'backup.tar');
  await tabgrid('backup', backup, '--data', dataDir);

  mkdirSync(target);
  writeJson('facts.json', { commit, stoppedAt, ...facts, bags });
  writeJson('indexed-db.json', indexedDb);
  writeArchive(join(target, 'data.tar'), data, checkout);
  writeArchive(join(target, 'backup.tar'), readFileSync(backup), checkout);
  writeFileSync(join(target, 'postgres.sql.br'), brotliCompressSync(await postgresDump(backup)));
  output('npx', 'biome', 'format', '--write', target);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
