// A process that is frozen or cut off keeps its locks, and Postgres cannot tell it from a slow one.
// So a process that has to wait for it ends its transactions. They roll back, and lose nothing that
// was acknowledged.
import { randomBytes } from 'node:crypto';
import type { Db } from './database.ts';
import { runPrepared, statement } from './driver.ts';

/** All of a process's sessions have one name, which no other process has. */
export function newSessionName(): string {
  return `tabgrid ${randomBytes(6).toString('hex')}`;
}

const SILENCE = '3 seconds';

/** Transactions that still wait for a lock go too, or each would get it in turn and hold it as long. */
const END_SILENT = statement(`
  select pg_terminate_backend(pid) from pg_stat_activity
  where datname = current_database() and xact_start is not null and application_name in (
    select blocker.application_name
    from pg_stat_activity as waiter
    join pg_stat_activity as blocker on blocker.pid = any(pg_blocking_pids(waiter.pid))
    where waiter.application_name = current_setting('application_name')
      and waiter.wait_event_type = 'Lock'
      and blocker.application_name like 'tabgrid %'
      and blocker.application_name <> waiter.application_name
      and blocker.wait_event_type = 'Client'
      and blocker.state_change < now() - interval '${SILENCE}')`);

/** Returns how many transactions it ended. */
export async function endSilentBlockers(db: Db): Promise<number> {
  return (await runPrepared(db, END_SILENT)).length;
}
