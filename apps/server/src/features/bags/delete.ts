// A bag that was deleted a week ago, or failed to load, is doomed in one commit and cleared away in many.

import { forgetVote, keptCheckpoints, Refusal } from '@tabgrid/core';
import {
  and,
  between,
  eq,
  gte,
  inArray,
  isNotNull,
  lt,
  not,
  notExists,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsReady, tasksOf } from '../../store/conditions.ts';
import {
  attempts,
  bags,
  checkpoints,
  extensions,
  fileUses,
  hosts,
  jobs,
  queues,
  reports,
  tasks,
  uploads,
} from '../../store/schema/schema.ts';
import { removeOffers } from '../../store/sql/offers.ts';
import { transact } from '../../store/transact.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';
import { keepTotalsOf } from '../projects/totals.ts';
import { weekIsOver } from './deleted.ts';
import { findBag } from './find.ts';

export const TASKS_PER_COMMIT = 500;
/** A bag whose loading has shown no life for this long belonged to a server that died. */
const ABANDONED_MS = 30 * 60_000;
const DOOMED = { phase: 'clearing', loadingAt: null, state: 'cancelled', openJobs: 0 } as const;

/** Removes the bag's first tasks at or after `from`, and returns where to go on. */
async function removeTasks(set: Transaction, bagId: number, from: number): Promise<number | null> {
  const { tx } = set;
  const [first] = await tx
    .select({ index: tasks.index })
    .from(tasks)
    .where(and(tasksOf(bagId), gte(tasks.index, from)))
    .orderBy(tasks.index)
    .limit(1);
  if (!first) return null;
  const last = first.index + TASKS_PER_COMMIT - 1;
  const { index, rank, turn, uncheckedBy, chain } = tasks;
  const gone = await tx
    .delete(tasks)
    .where(and(tasksOf(bagId), between(tasks.index, first.index, last)))
    .returning({ bagId: tasks.bagId, index, rank, turn, uncheckedBy, chain });
  set.writes.send(removeOffers(gone));
  const { id, taskIndex, hostId, ownerId, start, checkpoint, credit } = attempts;
  const tried = await tx
    .delete(attempts)
    .where(and(eq(attempts.bagId, bagId), between(taskIndex, first.index, last)))
    .returning({ id, taskIndex, hostId, ownerId, start, checkpoint, credit });
  if (tried.length === 0) return last + 1;

  await set.loadHosts(isAnyOf(hosts.id, new Set(tried.map((attempt) => attempt.hostId))));
  const unchecked = new Set(
    gone.filter((task) => task.uncheckedBy !== null).map((task) => task.index),
  );
  for (const vote of tried)
    if (vote.credit > 0) forgetVote(set, vote, unchecked.has(vote.taskIndex));

  const ids = tried.map((attempt) => attempt.id);
  const saved = [
    ...keptCheckpoints({ attempts: tried, chain: null }),
    ...gone.flatMap((task) => keptCheckpoints({ attempts: [], chain: task.chain })),
  ];
  await tx.delete(reports).where(isAnyOf(reports.attemptId, ids));
  await tx.delete(uploads).where(isAnyOf(uploads.attemptId, ids));
  await tx.delete(checkpoints).where(isAnyOf(checkpoints.id, saved));
  return last + 1;
}

/** The collector then takes the files that no other bag uses. */
async function releaseFiles({ db }: Backend, bagId: number): Promise<number> {
  const own = eq(fileUses.bagId, bagId);
  const some = db.select({ hash: fileUses.hash }).from(fileUses).where(own).limit(TASKS_PER_COMMIT);
  const released = await db
    .delete(fileUses)
    .where(and(own, inArray(fileUses.hash, some)))
    .returning({ hash: fileUses.hash });
  return released.length;
}

async function clear(backend: Backend, bagId: number, signal?: AbortSignal): Promise<void> {
  for (let from: number | null = 0; from !== null; ) {
    if (signal?.aborted) return;
    const start: number = from;
    from = await transact(backend, (set) => removeTasks(set, bagId, start));
  }
  while ((await releaseFiles(backend, bagId)) > 0) if (signal?.aborted) return;
  await backend.db.delete(bags).where(eq(bags.id, bagId));
}

/** Rows that have been promised to a bag are not abandoned, however long they have waited. */
function isHidden({ db }: Backend): ReturnType<typeof and> {
  const promised = db.select().from(extensions).where(eq(extensions.stageId, bags.id));
  return and(not(bagIsReady), notExists(promised));
}

function doomHidden(backend: Backend, where: SQL | undefined): Promise<{ id: number }[]> {
  return backend.db
    .update(bags)
    .set(DOOMED)
    .where(and(isHidden(backend), where))
    .returning({ id: bags.id });
}

async function clearHidden(backend: Backend, where?: SQL, signal?: AbortSignal): Promise<void> {
  for (const { id } of await doomHidden(backend, where)) await clear(backend, id, signal);
}

/** Does nothing to a bag that finished loading, as one may have whose last reply was lost. */
export async function discardHiddenBag(backend: Backend, bagId: number): Promise<void> {
  const doomed = await doomHidden(backend, eq(bags.id, bagId));
  // Upkeep may have removed it while its loader, waking late, still added tasks.
  const isGone = (await backend.db.$count(bags, eq(bags.id, bagId))) === 0;
  if (doomed.length > 0 || isGone) await clear(backend, bagId);
}

/** Past saving from here on. The rows that were promised to these bags go with them. */
async function doomDeleted(set: WorkingSet, where: SQL | undefined): Promise<BagRow[]> {
  const doomed = await set.loadBags(and(bagIsReady, where));
  for (const bag of doomed) {
    Object.assign(bag, DOOMED);
    await keepTotalsOf(set.tx, bag);
    await set.tx.execute(sql`
      with dropped as (delete from ${extensions} where bag_id = ${bag.id} returning stage_id)
      update ${bags} set phase = 'clearing', loading_at = null where id in (select stage_id from dropped)`);
    await set.tx.delete(jobs).where(eq(jobs.bagId, bag.id));
    await set.tx.delete(queues).where(eq(queues.bagId, bag.id));
  }
  return doomed;
}

/** Only a deleted bag, so that one mistyped id loses nothing. Upkeep clears a large one away. */
export async function purgeBag(backend: Backend, bagId: number): Promise<void> {
  const [bag] = await transact(backend, (set) =>
    doomDeleted(set, and(eq(bags.id, bagId), isNotNull(bags.deletedAt))),
  );
  if (!bag) {
    await findBag(backend.db, bagId);
    throw new Refusal(`Bag ${bagId} is not deleted. Delete it first.`, 'conflict');
  }
  if (bag.total <= 4 * TASKS_PER_COMMIT) await clear(backend, bagId);
}

/** Clears a project's deleted bags at once, and those that are loading or being cleared. */
export async function purgeBagsOf(backend: Backend, projectId: number): Promise<void> {
  const own = eq(bags.projectId, projectId);
  await transact(backend, (set) => doomDeleted(set, and(own, isNotNull(bags.deletedAt))));
  await clearHidden(backend, own);
}

export async function clearHiddenBags(backend: Backend, signal?: AbortSignal): Promise<void> {
  const overdue = and(bagIsReady, weekIsOver(backend.now()));
  if ((await backend.db.$count(bags, overdue)) > 0) {
    await transact(backend, (set) => doomDeleted(set, overdue));
  }
  const isSilent = lt(bags.loadingAt, backend.now() - ABANDONED_MS);
  await clearHidden(backend, or(eq(bags.phase, 'clearing'), isSilent), signal);
}
