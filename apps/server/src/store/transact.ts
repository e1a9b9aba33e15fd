import { followUp, run } from '@tabgrid/engine';
import { codeOf } from '../platform/database/database.ts';
import { driverOf, runPrepared } from '../platform/database/driver.ts';
import type { Backend } from './backend.ts';
import { DatabaseStore } from './database-store.ts';
import { LOCK_ALONE, LOCK_SHARED, MustRunAlone } from './locks.ts';

const DEADLOCK = '40P01';

type Work<T> = (store: DatabaseStore) => Promise<T>;

/** A transaction's phases: lock, work, follow up, commit, and tell those who wait. */
async function inPhases<T>(backend: Backend, isAlone: boolean, work: Work<T>): Promise<T> {
  const { db, metrics, parking } = backend;
  const waited = metrics.lockWaits.startTimer();
  const { result, store } = await driverOf(db).begin(async (tx) => {
    await runPrepared(tx, isAlone ? LOCK_ALONE : LOCK_SHARED);
    waited();
    const committed = metrics.transactions.startTimer();
    const store = new DatabaseStore(backend, tx, isAlone);
    try {
      const result = await work(store);
      await run(followUp(store));
      await store.commit();
      committed();
      return { result, store };
    } catch (error) {
      // No write may outlast the transaction, and one that failed may be the cause.
      await store.writes.finish(error);
      throw error;
    }
  });
  parking.wake(store.wakeups);
  if (store.jobs.hasAdded) backend.jobBell.emit('ring');
  return result;
}

/** Runs the work with the whole ledger to itself, across all processes. Every sync waits, so keep it short. */
export function transact<T>(backend: Backend, work: Work<T>): Promise<T> {
  return backend.turns.alone(() => inPhases(backend, true, work));
}

/**
 * Runs work for some hosts beside other such work. It must begin with `lockHosts`. If it turns out to
 * need the whole ledger, it is rolled back and runs again, so it must change nothing but its store.
 */
export async function transactBeside<T>(backend: Backend, work: Work<T>): Promise<T> {
  try {
    return await backend.turns.beside(() => inPhases(backend, false, work));
  } catch (error) {
    if (!(error instanceof MustRunAlone) && codeOf(error) !== DEADLOCK) throw error;
    backend.metrics.reruns.inc();
    return transact(backend, work);
  }
}
