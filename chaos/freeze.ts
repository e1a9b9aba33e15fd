// Stops one server process in the middle of a transaction, and times how long another is held up.
import { setTimeout as sleep } from 'node:timers/promises';
import { runPrepared, statement } from '../apps/server/src/platform/database/driver.ts';
import { openPostgres } from '../apps/server/src/platform/database/postgres.ts';
import type { RunState } from './run-state.ts';
import type { Servers } from './servers.ts';

const TRIES = 400;
const LOOK_MS = 150;
/** Well past the 5 s that is promised, so that a loaded machine passes, and short of Postgres's own 30 s. */
const HELD_UP_MS = 20_000;

const SILENT_HOLDER = statement(`
  select from pg_locks join pg_stat_activity using (pid)
  where locktype = 'advisory' and granted and wait_event_type = 'Client'
    and state_change < now() - interval '${LOOK_MS} ms'`);

export async function sufferFrozenProcess(
  run: RunState,
  servers: Servers,
  databaseUrl: string,
): Promise<void> {
  const { live, other } = servers;
  if (!other) return;
  const { child } = other.process;
  const { db, close } = await openPostgres(databaseUrl);
  try {
    for (let tries = 0; tries < TRIES; tries++) {
      // This request takes the lock on the whole ledger, and the process may be stopped with it.
      const bait = other.act(1, 'resume').catch(() => {});
      await sleep(1 + (tries % 10));
      child.kill('SIGSTOP');
      const frozenAtMs = performance.now();
      await sleep(LOOK_MS);
      if ((await runPrepared(db, SILENT_HOLDER)).length > 0) {
        const isServed = await Promise.race([
          live.act(1, 'resume'),
          sleep(HELD_UP_MS, false, { ref: false }),
        ]);
        const heldUpMs = Math.round(performance.now() - frozenAtMs);
        if (!isServed) run.problems.push(`a frozen process held another up for ${heldUpMs} ms`);
        const longest = 'longest wait for a frozen process, ms';
        run.figures[longest] = Math.max(run.figures[longest] ?? 0, heldUpMs);
        run.count('processes frozen');
        return;
      }
      child.kill('SIGCONT');
      await bait;
    }
    run.problems.push('no process could be frozen in a transaction');
  } finally {
    child.kill('SIGCONT');
    await close();
  }
}
