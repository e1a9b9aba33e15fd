import { sql } from 'drizzle-orm';
import type { Backend } from './backend.ts';
import { recallResults } from './recall.ts';
import { tellChildren } from './tell-children.ts';
import { WorkingSet } from './working-set.ts';

const LEDGER_LOCK = 0x7461_6201;
/**
 * The queues' indexes fill with dead rows as a bag drains. An index scan marks those and skips them
 * from then on, where a bitmap scan would visit them all again in every step.
 * A process that hangs or is cut off in its turn would stop all the others, so Postgres ends a step
 * that stays silent for as long as its connection says.
 */
const BEGIN_STEP = sql.raw(
  `select pg_advisory_xact_lock(${LEDGER_LOCK}), set_config('enable_bitmapscan', 'off', true),
    set_config('idle_in_transaction_session_timeout',
      coalesce(current_setting('tabgrid.step_silence', true), '0'), true)`,
);

/**
 * Runs one step of the state machine and commits it. Steps take turns under one lock, across all
 * server processes, so none can deadlock or act on a stale record. Speed comes from putting many
 * hosts' requests into one step.
 */
export async function transact<T>(
  backend: Backend,
  step: (set: WorkingSet) => Promise<T>,
): Promise<T> {
  const waited = backend.metrics.stepWaits.startTimer();
  const { result, wakeups, committed } = await backend.db.transaction(async (tx) => {
    await tx.execute(BEGIN_STEP);
    waited();
    const committed = backend.metrics.steps.startTimer();
    const set = new WorkingSet(tx, backend.now(), backend.rules);
    try {
      const result = await step(set);
      await recallResults(set);
      await tellChildren(set);
      await set.save();
      return { result, wakeups: set.wakeups, committed };
    } catch (error) {
      // No write may outlast the transaction, and one that failed may be the cause.
      await set.writes.finish(error);
      throw error;
    }
  });
  committed();
  backend.parking.wake(wakeups);
  return result;
}
