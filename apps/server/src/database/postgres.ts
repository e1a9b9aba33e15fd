import { Refusal } from '@tabgrid/core';
import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { migrationsDir } from '../paths.ts';
import type { Database } from './database.ts';

const MIGRATION_LOCK = 0x7461_6200;
const options = { onnotice: (): void => {}, connect_timeout: 10 };

/** Servers that start together take turns; closing the connection frees the lock. */
async function migrateAlone(url: string): Promise<void> {
  const client = postgres(url, { ...options, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle(client), { migrationsFolder: migrationsDir });
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string): Promise<Database> {
  await migrateAlone(url).catch((error: NodeJS.ErrnoException) => {
    const cause = error.cause instanceof Error ? error.cause : error;
    throw new Refusal(`Cannot use the database at the URL given: ${cause.message || error.code}.`);
  });
  // Compiling a query takes longer than any of ours runs.
  const client = postgres(url, { ...options, connection: { jit: 'off' } });
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    embedded: false,
    close: () => client.end({ timeout: 5 }),
  };
}
