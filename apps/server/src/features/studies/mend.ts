// Replaces a bag's app or its reduce, and keeps the rows that have been accepted.
import {
  actOnBag,
  isAsset,
  type KeptApp,
  type Mending,
  mendBag,
  Refusal,
  restartTask,
  waitingTasks,
} from '@tabgrid/core';
import { restartBag, retryBag, run } from '@tabgrid/engine';
import { and, eq } from 'drizzle-orm';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import type { DatabaseStore } from '../../store/database-store.ts';
import { finishJobsOf } from '../../store/jobs.ts';
import { bagApps, tasks } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag, loadBag } from '../bags/find.ts';
import { appsOf, hashesOf, keepApp } from '../bags/kept-apps.ts';
import { storeApp } from '../bags/store-app.ts';
import type { Commit } from '../idempotency/once.ts';
import { reduceFiles, reduceRequest } from '../workflows/reducer.ts';

/** A bag from before sources were kept has no record of its first app until that is replaced. */
async function replace(
  set: DatabaseStore,
  bag: BagRow,
  role: 'app' | 'reduce',
  app: KeptApp,
): Promise<void> {
  const isKept = await set.tx.$count(
    bagApps,
    and(eq(bagApps.bagId, bag.id), eq(bagApps.role, role)),
  );
  const first = !isKept && (await appsOf(set.tx, bag))[role];
  if (first) await keepApp(set.tx, bag.id, role, first);
  await keepApp(set.tx, bag.id, role, app, set.now);
}

/** Returns sentences on how the new apps will run. */
export async function mend(
  backend: Backend,
  bagId: number,
  mending: Mending,
  commit: Commit<string[]>,
): Promise<string[]> {
  const known = await findBag(backend.db, bagId);
  if (mending.reduce && !known.reducer) throw new Refusal(`Bag ${bagId} has no reduce to replace.`);
  const files = known.files.filter(({ name }) => !isAsset(name));
  const settings = { ...known.recipe, requires: known.requires, files };
  const app = mending.app && (await storeApp(backend, { ...settings, ...mending.app }));
  const reduce =
    mending.reduce && (await storeApp(backend, reduceRequest(settings, mending.reduce)));
  const ownFiles = reduce && (await reduceFiles(backend, reduce));
  const notes = [...(app?.notes ?? []), ...(reduce?.notes ?? [])];

  await finishJobsOf(backend, bagId);
  await transact(backend, async (set) => {
    const bag = await loadBag(set, bagId);
    if (bag.openJobs > 0)
      throw new Refusal(`Bag ${bagId} is being changed. Try again.`, 'conflict');
    if (!reduce && bag.done >= (reduceIndexOf(bag) ?? bag.total)) {
      throw new Refusal(
        `Every row of bag ${bagId} has its result, so the new app would run nothing. Clone the bag to run all of them again.`,
        'conflict',
      );
    }
    actOnBag(set, bag, 'retry');
    if (reduce) {
      await replace(set, bag, 'reduce', reduce);
      bag.reducer = hashesOf(reduce);
      const where = and(tasksOf(bagId), eq(tasks.index, bag.total - 1));
      await set.tx.update(tasks).set({ files: ownFiles }).where(where);
      for (const task of await set.loadTasks({ where })) restartTask(set, task);
    }
    if (app) {
      await replace(set, bag, 'app', app);
      Object.assign(bag, hashesOf(app), { files: [...files, ...app.assets], conflict: null });
      mendBag(set, bag);
    }
    await run((app ? restartBag : retryBag)(set, bag));
    set.wakeups.offers += waitingTasks(bag);
    await commit(set.tx, notes);
  });
  await finishJobsOf(backend, bagId);
  return notes;
}
