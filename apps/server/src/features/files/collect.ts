// Removes the files that no bag or attempt uses. Any number of processes may do it at once.
import {
  and,
  eq,
  inArray,
  lt,
  notBetween,
  notExists,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import pMap from 'p-map';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { checkpoints, files, fileUses, uploads } from '../../store/schema/schema.ts';
import { forgetDroppedCheckpoints } from '../uploads/pending.ts';

/** Longer than any submission or backup takes. */
export const GRACE_MS = 24 * 3_600_000;
/** Time for a second upload of the same checkpoint to be written and taken in. */
export const TRANSIENT_GRACE_MS = 10_000;
/** A removal locks its rows, and blocks an embedded database, until the storage has answered. */
const REMOVALS = 128;
const REMOVALS_LOCK = 0x7461_6210;

/** No file's bytes are removed until this transaction ends. */
export async function holdOffRemovals(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock_shared(${REMOVALS_LOCK})`);
}

function unused(db: Db, which: SQL | undefined, limit: number): SQLWrapper {
  const uses = db.select().from(fileUses).where(eq(fileUses.hash, files.hash));
  const holders = db.select().from(checkpoints).where(eq(checkpoints.hash, files.hash));
  return db
    .select({ hash: files.hash })
    .from(files)
    .where(and(which, notExists(uses), notExists(holders)))
    .limit(limit)
    .for('update', { skipLocked: true });
}

/** An upload of the same bytes waits for these locks, and so writes after the removal. */
function removeSome({ db, files: { storage } }: Backend, which: SQL | undefined): Promise<number> {
  return db.transaction(async (tx) => {
    const turn = sql`select 1 where pg_try_advisory_xact_lock(${REMOVALS_LOCK})`;
    if ((await rowsOf(tx, turn)).length === 0) return 0;
    const gone = await tx
      .delete(files)
      .where(inArray(files.hash, unused(tx, which, REMOVALS)))
      .returning({ hash: files.hash });
    await pMap(gone, ({ hash }) => storage.remove(hash));
    return gone.length;
  });
}

async function removeAll(
  backend: Backend,
  which: SQL | undefined,
  signal?: AbortSignal,
): Promise<void> {
  while (!signal?.aborted && (await removeSome(backend, which)) === REMOVALS);
}

/**
 * A file that has lain unused for a day is struck off, and its bytes go a day later. So a backup can
 * read all that its snapshot lists, and a crash never leaves a listed file without its bytes.
 */
export async function collectFiles(backend: Backend, signal?: AbortSignal): Promise<void> {
  const { db } = backend;
  const before = backend.now() - GRACE_MS;
  const isOld = lt(files.touchedAt, before);
  await db.delete(uploads).where(lt(uploads.announcedAt, before));
  await forgetDroppedCheckpoints(db);
  await db
    .update(files)
    .set({ stored: false, lost: false, touchedAt: backend.now() })
    .where(inArray(files.hash, unused(db, and(eq(files.stored, true), isOld), 100_000)));
  await removeAll(backend, and(eq(files.stored, false), isOld), signal);
}

/** Hosts replace their checkpoints every few seconds, so these cannot wait for a day. */
export function collectCheckpoints(backend: Backend, signal?: AbortSignal): Promise<void> {
  const now = backend.now();
  const atRest = notBetween(files.touchedAt, now - TRANSIENT_GRACE_MS, now + TRANSIENT_GRACE_MS);
  return removeAll(backend, and(sql`${files.transient}`, eq(files.stored, true), atRest), signal);
}
