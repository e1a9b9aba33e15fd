import { Refusal } from '@tabgrid/core';
import { type Database, reasonOf } from './database.ts';
import { migrate } from './migrations.ts';

/** Opens the database with whatever schema it has. */
export async function connect(dataDir: string, url: string | undefined): Promise<Database> {
  return url
    ? (await import('./postgres.ts')).openPostgres(url)
    : (await import('./pglite.ts')).openPglite(dataDir);
}

export async function openDatabase(dataDir: string, url: string | undefined): Promise<Database> {
  const database = await connect(dataDir, url);
  try {
    await database.db.transaction((tx) => migrate(tx));
  } catch (error) {
    await database.close();
    throw new Refusal(`Cannot set up the database's tables: ${reasonOf(error)}.`);
  }
  return database;
}
