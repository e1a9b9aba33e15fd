// Removes the files that no bag uses. Any number of processes may do it at once.
import { and, eq, inArray, lt, notExists, type SQLWrapper } from 'drizzle-orm';
import pMap from 'p-map';
import type { Db } from '../database/database.ts';
import { files, fileUses, uploads } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { forgetDroppedCheckpoints } from '../uploads/pending.ts';

/** Longer than any submission or backup takes. */
export const GRACE_MS = 24 * 3_600_000;
/** A removal holds its rows, and an embedded database, until the storage has answered. */
const REMOVALS = 32;

function unused(db: Db, stored: boolean, before: number, limit: number): SQLWrapper {
  const uses = db.select().from(fileUses).where(eq(fileUses.hash, files.hash));
  return db
    .select({ hash: files.hash })
    .from(files)
    .where(and(eq(files.stored, stored), lt(files.touchedAt, before), notExists(uses)))
    .limit(limit)
    .for('update', { skipLocked: true });
}

/** An upload of the same bytes waits for these locks, and so writes after the removal. */
function removeSome({ db, files: { storage } }: Grid, before: number): Promise<number> {
  return db.transaction(async (tx) => {
    const gone = await tx
      .delete(files)
      .where(inArray(files.hash, unused(tx, false, before, REMOVALS)))
      .returning({ hash: files.hash });
    await pMap(gone, ({ hash }) => storage.remove(hash));
    return gone.length;
  });
}

/**
 * A file that has lain unused for a day is struck off, and its bytes go a day later. So a backup can
 * read all that its snapshot lists, and a crash never leaves a listed file without its bytes.
 */
export async function collectFiles(grid: Grid, signal?: AbortSignal): Promise<void> {
  const { db } = grid;
  const before = grid.now() - GRACE_MS;
  await db.delete(uploads).where(lt(uploads.announcedAt, before));
  await forgetDroppedCheckpoints(db);
  await db
    .update(files)
    .set({ stored: false, touchedAt: grid.now() })
    .where(inArray(files.hash, unused(db, true, before, 100_000)));
  while (!signal?.aborted && (await removeSome(grid, before)) > 0);
}
