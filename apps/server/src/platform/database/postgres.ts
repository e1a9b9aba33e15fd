import { Refusal } from '@tabgrid/core';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres, { type Options, type Sql } from 'postgres';
import { codeOf, type Database, reasonOf } from './database.ts';
import { type Driver, type Send, withDriver, withSender } from './driver.ts';
import { preambleOf, withLocalSettings } from './pooler.ts';
import { newSessionName } from './silent-sessions.ts';

type ClientOptions = Options<Record<string, never>>;

const SETTINGS = {
  // Compiling a query takes longer than any of ours runs.
  jit: 'off',
  // A plan that was made for an empty table must not last.
  plan_cache_mode: 'force_custom_plan',
  // The migrations name this schema, and Postgres would prefer one that is named after the role.
  search_path: 'public',
  // Postgres ends a transaction on the ledger that has been silent for this long.
  'tabgrid.silence': '30s',
};

type Settings = typeof SETTINGS & { application_name: string };

/** What Postgres answers when pg_hba.conf has no line for a connection. */
const NOT_ADMITTED = '28000';
/** What PgBouncer answers to a setting that it does not know. */
const PROTOCOL_VIOLATION = '08P01';
/**
 * Between two attempts to connect, the pool fails every query with the last attempt's error. Its own
 * pause grows to 20 s, for which a server would refuse requests though Postgres was back.
 */
const RECONNECT_SECONDS = 0.1;
const TLS_PARAMETERS = ['sslmode', 'ssl', 'sslrootcert', 'sslcert', 'sslkey'];

function choosesTls(url: string): boolean {
  const query = new URLSearchParams(url.split('?')[1]);
  const { PGSSLMODE, PGSSL } = process.env;
  return Boolean(PGSSLMODE || PGSSL) || TLS_PARAMETERS.some((name) => query.has(name));
}

async function connect(url: string, options: ClientOptions): Promise<Sql> {
  const client = postgres(url, {
    onnotice: () => {},
    connect_timeout: 10,
    backoff: RECONNECT_SECONDS,
    ...options,
  });
  try {
    await client`select 1`;
    return client;
  } catch (error) {
    await client.end({ timeout: 0 });
    throw error;
  }
}

/** Unless told otherwise, libpq tries TLS first, and plain text where the server will not have TLS. */
async function connectAsLibpq(url: string, options: ClientOptions): Promise<Sql> {
  if (choosesTls(url)) return connect(url, options);
  try {
    return await connect(url, { ...options, ssl: 'prefer' });
  } catch (error) {
    if (codeOf(error) !== NOT_ADMITTED && !codeOf(error)?.startsWith('ERR_SSL_')) throw error;
    return connect(url, options).catch(() => Promise.reject(error));
  }
}

/** Resolves to nothing behind a pooler, which either refuses a connection's settings or drops them. */
async function connectWithSettings(url: string, settings: Settings): Promise<Sql | undefined> {
  const client = await connectAsLibpq(url, { connection: settings }).catch((error) => {
    if (codeOf(error) !== PROTOCOL_VIOLATION) throw error;
  });
  if (!client) return undefined;
  const [row] = await client`select current_setting('tabgrid.silence', true) as silence`;
  if (row?.silence) return client;
  await client.end();
  return undefined;
}

/** `pooled` has the settings that each transaction must make for itself, behind a pooler. */
function driverFor(client: Sql, lone: Sql, pooled: Settings | undefined): Driver {
  const sendOn =
    (connection: Sql): Send =>
    ({ sql, params }) =>
      connection.unsafe(sql, params as never[], { prepare: !pooled }).execute();
  const opening = pooled ? `begin; ${preambleOf(pooled)}` : 'begin';
  return {
    send: pooled ? async ({ sql, params }) => lone.unsafe(sql, params as never[]) : sendOn(client),
    isConcurrent: true,
    async begin(work) {
      const reserved = await client.reserve();
      const own = { options: client.options, unsafe: reserved.unsafe } as Sql;
      // A failure to begin is a lost connection, which the next statement reports.
      reserved
        .unsafe(opening)
        .execute()
        .catch(() => {});
      try {
        return await work(withSender(drizzle(own, { casing: 'snake_case' }), sendOn(own)));
      } catch (error) {
        await reserved.unsafe('rollback').catch(() => {});
        throw error;
      } finally {
        reserved.release();
      }
    },
  };
}

export async function openPostgres(url: string): Promise<Database> {
  try {
    const settings = { ...SETTINGS, application_name: newSessionName() };
    const direct = await connectWithSettings(url, settings);
    // A pooler may run each transaction on another connection, which lacks what the last prepared.
    const client = direct ?? (await connectAsLibpq(url, { prepare: false }));
    const lone = direct ?? withLocalSettings(client, settings);
    const driver = driverFor(client, lone, direct ? undefined : settings);
    return {
      db: withDriver(drizzle(lone, { casing: 'snake_case' }), driver),
      embedded: false,
      notifier: client,
      close: () => client.end({ timeout: 5 }),
    };
  } catch (error) {
    throw new Refusal(`Cannot use the database at the URL given: ${reasonOf(error)}.`);
  }
}
