import type { Database } from './database.ts';

export async function openDatabase(dataDir: string, url: string | undefined): Promise<Database> {
  return url
    ? (await import('./postgres.ts')).openPostgres(url)
    : (await import('./pglite.ts')).openPglite(dataDir);
}
