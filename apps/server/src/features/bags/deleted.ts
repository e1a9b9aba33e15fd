// The week in which a deleted bag can be brought back. It is only hidden: its rows and files stay, and
// bans and recalls still reach its results.

import { type DeletedBag, type KeptBag, waitingTasks } from '@tabgrid/core';
import { releaseBag, run } from '@tabgrid/engine';
import { and, desc, eq, isNotNull, lte, not, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsReady } from '../../store/conditions.ts';
import { finishJobsOf } from '../../store/jobs.ts';
import { bags, projects } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { loadBag } from './find.ts';

export const KEPT_MS = 7 * 24 * 3_600_000;

export function weekIsOver(now: number): SQL {
  return lte(bags.deletedAt, now - KEPT_MS);
}

/** A bag that was never deleted has a null there, and so meets neither this nor its opposite. */
function isKept(now: number): SQL | undefined {
  return and(bagIsReady, not(weekIsOver(now)));
}

/** The bag is gone for everyone on return. */
export async function deleteBag(backend: Backend, bagId: number): Promise<DeletedBag> {
  const deletedAt = await transact(backend, async (store) => {
    const bag = await loadBag(store, bagId);
    bag.deletedAt = store.now;
    await run(releaseBag(store, bag));
    return bag.deletedAt;
  });
  await finishJobsOf(backend, bagId);
  return { deleted: bagId, keptUntil: isoTime(deletedAt + KEPT_MS) };
}

/** The bag goes on as it was. One that is not deleted stays as it is, so the request can be repeated. */
export function undeleteBag(backend: Backend, bagId: number): Promise<void> {
  return transact(backend, async (set) => {
    const [bag] = await set.loadBags(and(eq(bags.id, bagId), isKept(set.now)));
    if (!bag) return;
    bag.deletedAt = null;
    if (bag.state === 'running') set.wakeups.offers += waitingTasks(bag);
  });
}

export async function listDeletedBags({ db, now }: Backend, where?: SQL): Promise<KeptBag[]> {
  const { id, name, total, done, deletedAt } = bags;
  const rows = await db
    .select({ id, name, project: projects.slug, tasks: { total, done }, deletedAt })
    .from(bags)
    .innerJoin(projects, eq(projects.id, bags.projectId))
    .where(and(isKept(now()), where))
    .orderBy(desc(deletedAt), desc(id));
  return rows.map((row) => {
    const at = row.deletedAt as number;
    return { ...row, deletedAt: isoTime(at), keptUntil: isoTime(at + KEPT_MS) };
  });
}

/** The time that a backup lay on a shelf is no part of the week, or restoring it would clear its bags. */
export async function prolongDeletedBags(db: Db, shelvedMs: number): Promise<void> {
  await db
    .update(bags)
    .set({ deletedAt: sql`${bags.deletedAt} + ${Math.max(0, shelvedMs)}` })
    .where(isNotNull(bags.deletedAt));
}
