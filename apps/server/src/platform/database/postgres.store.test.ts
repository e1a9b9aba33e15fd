import { randomBytes } from 'node:crypto';
import { appendFileSync, chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SQL, sql } from 'drizzle-orm';
import postgres from 'postgres';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { skipUnless } from '../../../../../scripts/skipped/skip-unless.ts';
import { startServer } from '../../main/server.ts';
import { connect, openDatabase } from '../../store/schema/open.ts';
import {
  freePort,
  newDatabase,
  type PostgresCluster,
  startPostgres,
  UNPRIVILEGED,
} from '../../testing/postgres-cluster.ts';
import {
  findProgram,
  makeCertificate,
  newProgramFolder,
  startProgram,
} from '../../testing/programs.ts';
import { numbered, TOKEN, World } from '../../testing/world.ts';
import { createLog } from '../monitoring/log.ts';
import { rowsOf } from './database.ts';
import { openPostgres } from './postgres.ts';

const cluster = inject('postgresUrl') as string;
const pgbouncer = findProgram('pgbouncer');

async function run(url: string, ...statements: string[]) {
  const client = postgres(url);
  for (const statement of statements) await client.unsafe(statement);
  await client.end();
}

async function ask(url: string, query: SQL) {
  const { db, close } = await connect('', url);
  return (await rowsOf(db, query).finally(close))[0];
}

async function serve(databaseUrl: string) {
  const place = { port: 0, host: '127.0.0.1', dataDir: newProgramFolder(), databaseUrl };
  const server = await startServer({ ...place, token: TOKEN, log: createLog('silent') });
  onTestFinished(server.close);
  const request = (path: string, init?: RequestInit) =>
    fetch(`http://127.0.0.1:${server.port}${path}`, init);
  return { request, world: Object.assign(new World(), { app: { request } as never }) as World };
}

async function expectBagToFinish(world: World) {
  const bagId = await world.submit(numbered(40), { name: '日本語' });
  // A last task may be booked for another host, so each host asks until the bag is done.
  const work = async () => {
    const host = await world.host();
    while ((await world.status(bagId)).state === 'running') {
      await host.finish();
      if (host.held.length === 0) await sleep(50);
    }
  };
  await Promise.all([work(), work(), work()]);
  const outputs = (await world.results(bagId)).map((row) => row.output);
  expect(outputs).toEqual(numbered(40).map(({ n }) => 2 * n));
  expect((await world.request('/backup').then((reply) => reply.text())).length).toBeGreaterThan(0);
}

/** A database whose owner has a schema of its own name, with another program's table in it. */
async function databaseWithRoleSchema() {
  const role = `role_${randomBytes(6).toString('hex')}`;
  await run(cluster, `create role ${role} login`);
  const url = new URL(await newDatabase(cluster, `owner ${role}`));
  url.username = role;
  await run(url.href, `create schema ${role}`, `create table ${role}.bags (colour text)`);
  return url.href;
}

async function behindPgBouncer(databaseUrl: string, settings: string) {
  const [url, folder, port] = [new URL(databaseUrl), newProgramFolder(), await freePort()];
  const config = `[databases]
* = host=127.0.0.1 port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
server_round_robin = 1
${settings}`;
  writeFileSync(join(folder, 'pgbouncer.ini'), config);
  await startProgram([pgbouncer as string, 'pgbouncer.ini'], port, {
    ...UNPRIVILEGED,
    cwd: folder,
  });
  url.port = String(port);
  return url.href;
}

describe('Postgres', skipUnless(cluster, 'This needs Postgres.'), () => {
  test('a schema that is named after the role is left alone', async () => {
    await expectBagToFinish((await serve(await databaseWithRoleSchema())).world);
  });

  test.each([
    'pool_mode = session',
    'pool_mode = transaction\ndefault_pool_size = 3',
    'ignore_startup_parameters = jit,plan_cache_mode,search_path,tabgrid.silence',
  ])(
    'a bag finishes through a PgBouncer with %j',
    skipUnless(pgbouncer, 'This needs PgBouncer.'),
    async (settings) => {
      const url = await behindPgBouncer(await databaseWithRoleSchema(), settings);
      await expectBagToFinish((await serve(url)).world);
      const query = sql`select current_setting('jit') as jit,
      current_setting('tabgrid.silence') as silence`;
      expect(await ask(url, query)).toEqual({ jit: 'off', silence: '30s' });
    },
  );

  test('a LATIN1 database is refused with the cause, and can still be read for a backup', async () => {
    const url = await newDatabase(cluster, `encoding 'LATIN1' template template0`);
    await expect(openDatabase('', url)).rejects.toThrow(/encoding is LATIN1.*--encoding UTF8/);
    expect(await ask(url, sql`select to_regclass('bags') as bags`)).toEqual({ bags: null });
  });

  test('a SQL_ASCII database holds any text, and is accepted', async () => {
    const url = await newDatabase(cluster, `encoding 'SQL_ASCII' template template0`);
    const { world } = await serve(url);
    await expectBagToFinish(world);
    expect((await world.status(1)).name).toBe('日本語');
  });

  test('/healthz fails for as long as the database is read-only', async () => {
    const own = (await startPostgres()) as PostgresCluster;
    onTestFinished(own.remove);
    const { request } = await serve(own.url);
    for (const [value, status] of [
      ['on', 503],
      ['off', 200],
    ]) {
      const change = `alter system set default_transaction_read_only = ${value}`;
      await run(own.url, change, 'select pg_reload_conf()');
      await expect
        .poll(async () => (await request('/healthz')).status, { timeout: 30_000 })
        .toBe(status);
    }
  });

  test('once Postgres is back, queries do not go on failing with the error of its outage', async () => {
    const own = (await startPostgres()) as PostgresCluster;
    onTestFinished(own.remove);
    const { db, close } = await openPostgres(own.url);
    onTestFinished(close);
    own.crash();
    for (let tries = 0; tries < 30; tries++) {
      await expect(db.execute(sql`select 1`)).rejects.toThrow();
      await sleep(100);
    }
    own.start();
    await sleep(150);
    expect([...(await db.execute(sql`select 1 as one`))]).toEqual([{ one: 1 }]);
  });

  test('TLS is used where the server offers it, unless the URL or PGSSLMODE says otherwise', async () => {
    const own = (await startPostgres()) as PostgresCluster;
    onTestFinished(own.remove);
    const plainOnly = await newDatabase(own.url);
    const { key } = makeCertificate(own.dataDir);
    if (UNPRIVILEGED) chownSync(key, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    appendFileSync(join(own.dataDir, 'postgresql.conf'), 'ssl = on\n');
    const admitted = 'host postgres all 127.0.0.1/32 trust\nhostnossl all all 127.0.0.1/32 trust\n';
    writeFileSync(join(own.dataDir, 'pg_hba.conf'), admitted);
    own.crash();
    own.start();
    const usesTls = (url: string) =>
      ask(url, sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`);

    expect(await usesTls(own.url)).toEqual({ ssl: true });
    expect(await usesTls(cluster)).toEqual({ ssl: false });
    expect(await usesTls(plainOnly)).toEqual({ ssl: false });
    expect(await usesTls(`${own.url}?sslmode=disable`)).toEqual({ ssl: false });
    await expect(usesTls(`${plainOnly}?sslmode=require`)).rejects.toThrow('pg_hba.conf');
    await expect(usesTls(`${own.url}?sslmode=verify-full`)).rejects.toThrow('self-signed');
    vi.stubEnv('PGSSLMODE', 'require');
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(usesTls(cluster)).rejects.toThrow('does not support SSL');
  });
});
