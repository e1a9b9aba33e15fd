import { sql } from 'drizzle-orm';
import type { Grid } from '../grid.ts';
import { recallResults } from '../verification/recall.ts';
import { tellChildren } from '../workflows/tell-children.ts';
import { WorkingSet } from './working-set.ts';

const LEDGER_LOCK = 0x7461_6201;

/**
 * Runs one step of the state machine and commits it. Steps take turns under one lock, across all
 * server processes, so none can deadlock or act on a stale record. Speed comes from putting many
 * hosts' requests into one step.
 */
export async function transact<T>(grid: Grid, step: (set: WorkingSet) => Promise<T>): Promise<T> {
  const { result, wakeups } = await grid.db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LEDGER_LOCK})`);
    const set = new WorkingSet(tx, grid.now(), grid.rules);
    const result = await step(set);
    await recallResults(set);
    await tellChildren(set);
    await set.save();
    return { result, wakeups: set.wakeups };
  });
  grid.parking.wake(wakeups);
  return result;
}
