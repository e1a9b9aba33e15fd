// The database's list of the stored files. Whatever is about to use a file touches it first, which
// keeps the collector off it.
import type { StoredFile } from '@tabgrid/core';
import { and, eq, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { files, fileUses } from '../schema/schema.ts';

/** Rows are locked in one order, so that no two statements deadlock. */
function lockedInOrder(db: Db, where: SQL | undefined): SQLWrapper {
  return db.select({ hash: files.hash }).from(files).where(where).orderBy(files.hash).for('update');
}

/** Returns the sizes of those that are stored, and not known to be lost. */
export async function touchFiles(
  db: Db,
  hashes: readonly string[],
  now: number,
): Promise<Map<string, number>> {
  if (hashes.length === 0) return new Map();
  const usable = and(isAnyOf(files.hash, hashes), eq(files.stored, true), eq(files.lost, false));
  const rows = await db
    .update(files)
    .set({ touchedAt: now, transient: false })
    .where(inArray(files.hash, lockedInOrder(db, usable)))
    .returning({ hash: files.hash, sizeBytes: files.sizeBytes });
  return new Map(rows.map(({ hash, sizeBytes }) => [hash, sizeBytes]));
}

/** Lists files as touched, and as stored if they now are. It waits for a removal under way. */
export async function enterFiles(
  db: Db,
  entered: readonly StoredFile[],
  { stored, transient = false, now }: { stored: boolean; transient?: boolean; now: number },
): Promise<void> {
  const sizes = new Map(entered.map(({ hash, sizeBytes }) => [hash, sizeBytes]));
  const rows = [...sizes].map(([hash, sizeBytes]) => ({
    hash,
    sizeBytes,
    stored,
    transient,
    touchedAt: now,
  }));
  const set = {
    touchedAt: now,
    ...(stored && { stored, lost: false }),
    ...(!transient && { transient }),
  };
  await db
    .insert(files)
    .values(rows.sort((a, b) => (a.hash < b.hash ? -1 : 1)))
    .onConflictDoUpdate({ target: files.hash, set });
}

/** Lists entered files as stored. It throws if one has been removed since it was entered. */
export async function confirmFiles(db: Db, hashes: readonly string[], now: number): Promise<void> {
  const confirmed = await db
    .update(files)
    .set({ stored: true, lost: false, touchedAt: now })
    .where(inArray(files.hash, lockedInOrder(db, isAnyOf(files.hash, hashes))))
    .returning({ hash: files.hash });
  if (confirmed.length < new Set(hashes).size) {
    throw new Error('A file was collected while it was being written');
  }
}

/** Returns the hashes of the files whose mark this changed. */
export async function markLost(db: Db, hashes: readonly string[], lost = true): Promise<string[]> {
  if (hashes.length === 0) return [];
  const listed = and(isAnyOf(files.hash, hashes), eq(files.stored, true), eq(files.lost, !lost));
  const marked = await db
    .update(files)
    .set({ lost })
    .where(inArray(files.hash, lockedInOrder(db, listed)))
    .returning({ hash: files.hash });
  return marked.map(({ hash }) => hash);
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

export async function transientFiles(db: Db): Promise<string[]> {
  const where = and(eq(files.transient, true), eq(files.stored, true));
  return (await db.select({ hash: files.hash }).from(files).where(where)).map(({ hash }) => hash);
}
