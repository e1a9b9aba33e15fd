import { Refusal } from '@tabgrid/core';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres, { type Options, type Sql } from 'postgres';
import { type Database, reasonOf } from './database.ts';
import { withLocalSettings } from './pooler.ts';

type ClientOptions = Options<Record<string, never>>;

const SETTINGS = {
  // Compiling a query takes longer than any of ours runs.
  jit: 'off',
  // A plan that was made for an empty table must not last.
  plan_cache_mode: 'force_custom_plan',
  // The migrations name this schema, and Postgres would prefer one that is named after the role.
  search_path: 'public',
  'tabgrid.step_silence': '30s',
};

/** What Postgres answers when pg_hba.conf has no line for a connection. */
const NOT_ADMITTED = '28000';
/** What PgBouncer answers to a setting that it does not know. */
const PROTOCOL_VIOLATION = '08P01';
const TLS_PARAMETERS = ['sslmode', 'ssl', 'sslrootcert', 'sslcert', 'sslkey'];

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

function choosesTls(url: string): boolean {
  const query = new URLSearchParams(url.split('?')[1]);
  const { PGSSLMODE, PGSSL } = process.env;
  return Boolean(PGSSLMODE || PGSSL) || TLS_PARAMETERS.some((name) => query.has(name));
}

async function connect(url: string, options: ClientOptions): Promise<Sql> {
  const client = postgres(url, { onnotice: () => {}, connect_timeout: 10, ...options });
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
    if (codeOf(error) !== NOT_ADMITTED && !codeOf(error).startsWith('ERR_SSL_')) throw error;
    return connect(url, options).catch(() => Promise.reject(error));
  }
}

/** Resolves to nothing behind a pooler, which either refuses a connection's settings or drops them. */
async function connectWithSettings(url: string): Promise<Sql | undefined> {
  const client = await connectAsLibpq(url, { connection: SETTINGS }).catch((error) => {
    if (codeOf(error) !== PROTOCOL_VIOLATION) throw error;
  });
  if (!client) return undefined;
  const [row] = await client`select current_setting('tabgrid.step_silence', true) as silence`;
  if (row?.silence) return client;
  await client.end();
  return undefined;
}

export async function openPostgres(url: string): Promise<Database> {
  try {
    const direct = await connectWithSettings(url);
    // A pooler may run each transaction on another connection, which lacks what the last prepared.
    const client = direct ?? (await connectAsLibpq(url, { prepare: false }));
    return {
      db: drizzle(direct ?? withLocalSettings(client, SETTINGS), { casing: 'snake_case' }),
      embedded: false,
      notifier: client,
      close: () => client.end({ timeout: 5 }),
    };
  } catch (error) {
    throw new Refusal(`Cannot use the database at the URL given: ${reasonOf(error)}.`);
  }
}
