// Opens one release's fixtures with this checkout's build.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { newDatabase } from '../../apps/server/src/testing/postgres-cluster.ts';
import { Command } from '../testing/command.ts';
import { test as base, expect } from '../testing/fixtures.ts';
import { Server } from '../testing/server.ts';
import { readArchive } from './archives.ts';
import type { Facts } from './facts.ts';
import type { IndexedDbDump } from './indexed-db.ts';

export interface Origin {
  release: string;
  kept: 'database' | 'backup';
  engine: 'PGlite' | 'Postgres';
}

const HERE = dirname(fileURLToPath(import.meta.url));
const read = (release: string, name: string) => readFileSync(join(HERE, release, name));

export const RELEASES = readdirSync(HERE).filter((name) => /^v\d/.test(name));
export const factsOf = (release: string): Facts => JSON.parse(String(read(release, 'facts.json')));
export const indexedDbOf = (release: string): IndexedDbDump =>
  JSON.parse(String(read(release, 'indexed-db.json')));

function unpackDatabase(release: string, dataDir: string, url?: string) {
  const input = readArchive(join(HERE, release, 'data.tar'));
  mkdirSync(dataDir);
  execFileSync('tar', ['-x', '-f', '-', '-C', dataDir], { input });
  if (!url) return;
  rmSync(join(dataDir, 'database'), { recursive: true });
  execFileSync(
    'psql',
    ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--single-transaction', '-f-', url],
    {
      input: brotliDecompressSync(read(release, 'postgres.sql.br')),
    },
  );
}

async function restoreBackup(release: string, dataDir: string, url?: string) {
  const path = join(dirname(dataDir), 'backup.tar');
  writeFileSync(path, readArchive(join(HERE, release, 'backup.tar')));
  const restore = new Command(['restore', path, '--data', dataDir], { env: { DATABASE_URL: url } });
  const { code, stderr } = await restore.finished;
  expect(code, stderr).toBe(0);
}

/** Here `server` starts on what a release left behind: `test.use({ origin })`. */
export const test = base.extend<{ origin: Origin }>({
  origin: [{ release: 'v1', kept: 'database', engine: 'PGlite' }, { option: true }],

  server: async ({ folder, browserEnv, origin: { release, kept, engine } }, use, testInfo) => {
    const cluster = process.env.TABGRID_TEST_POSTGRES;
    testInfo.skip(engine === 'Postgres' && !cluster, 'Postgres is not installed.');
    const url = engine === 'Postgres' ? await newDatabase(cluster as string) : undefined;
    const server = new Server(folder, ['--referee', '1'], {
      env: { ...browserEnv, DATABASE_URL: url },
    });
    // A new server is given a copy of the empty template database.
    rmSync(server.dataDir, { recursive: true, force: true });
    await (kept === 'backup' ? restoreBackup : unpackDatabase)(release, server.dataDir, url);
    await use(await server.start());
    const { stdout, stderr } = await server.kill();
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server log', { body: stderr + stdout });
    }
  },
});
