import { Refusal } from '@tabgrid/core';
import { type Database, reasonOf } from '../../platform/database/database.ts';
import { migrate } from './migrations.ts';

/** Opens the database with whatever schema it has. */
export async function connect(dataDir: string, url: string | undefined): Promise<Database> {
  return url
    ? (await import('../../platform/database/postgres.ts')).openPostgres(url)
    : (await import('../../platform/database/pglite.ts')).openPglite(dataDir);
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
