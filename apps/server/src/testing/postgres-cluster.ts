import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import postgres from 'postgres';

const DEBIAN = '/usr/lib/postgresql';
/** Postgres and PgBouncer will not run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

function findBinaries() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((v) => join(DEBIAN, v, 'bin')) : [];
  const folders = [...debian, ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name))),
  );
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/**
 * A throwaway Postgres on loopback, or nothing where Postgres is not installed. CI must have it.
 * Without `fsync` it is quicker, and still loses nothing unless the machine itself stops.
 */
export async function startPostgres({ fsync = true } = {}) {
  const binaries = findBinaries();
  if (!binaries) {
    if (process.env.CI) throw new Error('Postgres is not installed.');
    console.warn('Postgres is not installed, so its tests are skipped. PGlite is still tested.');
    return undefined;
  }
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-postgres-'));
  const user = UNPRIVILEGED;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    execFileSync(join(binaries, name), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
    });

  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=${fsync}`;
  const start = () => run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', settings, 'start');
  const crash = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');
  run('initdb', '-U', 'tabgrid', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();
  return {
    url: `postgres://tabgrid@127.0.0.1:${port}/postgres`,
    dataDir: join(folder, 'data'),
    start,
    crash,
    pid: () => Number.parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8'), 10),
    /** One connection, which the caller ends. */
    connect: (url: string) => postgres(url, { max: 1 }),
    async run(url: string, statement: string) {
      const database = postgres(url);
      await database.unsafe(statement).finally(() => database.end());
    },
    remove() {
      crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type PostgresCluster = NonNullable<Awaited<ReturnType<typeof startPostgres>>>;

/** The URL of a new, empty database in the cluster. */
export async function newDatabase(clusterUrl: string, options = '') {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const admin = postgres(clusterUrl);
  await admin`create database ${admin(name)} ${admin.unsafe(options)}`;
  await admin.end();
  return new URL(name, clusterUrl).href;
}

export async function runSql(databaseUrl: string, text: string) {
  const sql = postgres(databaseUrl, { onnotice: () => {} });
  await sql.unsafe(text).finally(() => sql.end());
}
