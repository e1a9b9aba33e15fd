// The database's list of the stored files. Whatever is about to use a file touches it first, which
// keeps the collector off it.
import type { StoredFile } from '@tabgrid/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { isAnyOf } from '../database/bulk.ts';
import type { Db } from '../database/database.ts';
import { files, fileUses } from '../database/schema.ts';

/** Returns the sizes of those that are stored. Rows are locked in one order, so none deadlock. */
export async function touchFiles(
  db: Db,
  hashes: readonly string[],
  now: number,
): Promise<Map<string, number>> {
  if (hashes.length === 0) return new Map();
  const inOrder = db
    .select({ hash: files.hash })
    .from(files)
    .where(and(isAnyOf(files.hash, hashes), eq(files.stored, true)))
    .orderBy(files.hash)
    .for('update');
  const rows = await db
    .update(files)
    .set({ touchedAt: now })
    .where(inArray(files.hash, inOrder))
    .returning({ hash: files.hash, sizeBytes: files.sizeBytes });
  return new Map(rows.map(({ hash, sizeBytes }) => [hash, sizeBytes]));
}

/** Lists files as touched, and as stored if they now are. It waits for a removal under way. */
export async function enterFiles(
  db: Db,
  entered: readonly StoredFile[],
  { stored, now }: { stored: boolean; now: number },
): Promise<void> {
  const sizes = new Map(entered.map(({ hash, sizeBytes }) => [hash, sizeBytes]));
  const rows = [...sizes].map(([hash, sizeBytes]) => ({ hash, sizeBytes, stored, touchedAt: now }));
  await db
    .insert(files)
    .values(rows.sort((a, b) => (a.hash < b.hash ? -1 : 1)))
    .onConflictDoUpdate({ target: files.hash, set: { touchedAt: now, ...(stored && { stored }) } });
}

/** The files, which must have been touched, are kept for as long as the bag is. */
export async function useFiles(db: Db, bagId: number, hashes: readonly string[]): Promise<void> {
  if (hashes.length === 0) return;
  await db.execute(sql`
    insert into ${fileUses} (hash, bag_id)
    select unnest(${sql.param([...hashes])}::text[]), ${bagId}::integer on conflict do nothing`);
}

export function storedFiles(db: Db): Promise<StoredFile[]> {
  return db
    .select({ hash: files.hash, sizeBytes: files.sizeBytes })
    .from(files)
    .where(eq(files.stored, true));
}
