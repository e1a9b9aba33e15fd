import { Refusal } from '@tabgrid/core';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { type Database, reasonOf } from './database.ts';

export async function openPostgres(url: string): Promise<Database> {
  let client: postgres.Sql | undefined;
  const close = async (): Promise<void> => client?.end({ timeout: 5 });
  try {
    // Compiling a query takes longer than any of ours runs, and a plan made for an empty table must not last.
    const planning = { jit: 'off', plan_cache_mode: 'force_custom_plan' };
    const connection = { ...planning, 'tabgrid.step_silence': '30s' };
    client = postgres(url, { onnotice: () => {}, connect_timeout: 10, connection });
    await client`select 1`;
  } catch (error) {
    await close();
    throw new Refusal(`Cannot use the database at the URL given: ${reasonOf(error)}.`);
  }
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    embedded: false,
    notifier: client,
    close,
  };
}
