// Holds the database to what the hosts were told, once the server has been killed for the last time.
import type { Db } from '../apps/server/src/platform/database/database.ts';
import * as schema from '../apps/server/src/store/schema/schema.ts';
import { violations } from '../apps/server/src/testing/violations.ts';
import { World } from '../apps/server/src/testing/world.ts';
import { type RunState, rightOutput } from './run-state.ts';

export async function audit(run: RunState, db: Db, dataDir: string, total: number): Promise<void> {
  const world = new World();
  world.reset(db, dataDir);
  const check = (holds: boolean, problem: string): unknown => holds || run.problems.push(problem);
  for (const violation of await violations(world.backend)) run.problems.push(violation);

  const rows = await world.results(1);
  check(rows.length === total, `${rows.length} results for ${total} tasks`);
  for (const [n, row] of rows.entries()) {
    check(row.index === n && row.output === rightOutput(n), `row ${n} is ${JSON.stringify(row)}`);
  }

  const attempts = new Map((await db.select().from(schema.attempts)).map((a) => [a.id, a]));
  const outputs = new Map(
    (await db.select().from(schema.reports)).map((r) => [r.attemptId, r.output]),
  );
  for (const [id, output] of run.acknowledged) {
    // A result for an attempt that had already ended is acknowledged even when it is not needed.
    const unneeded = ['cancelled', 'lost'].includes(attempts.get(id)?.state ?? '');
    if (unneeded) run.count('results not needed');
    else check(outputs.get(id) === output, `attempt ${id}: its acknowledged result is gone`);
  }

  const finished = new Map<number, number>();
  for (const { id, hostId, state, verdict } of attempts.values()) {
    if (state === 'finished') finished.set(hostId, (finished.get(hostId) ?? 0) + 1);
    check(verdict !== 'wrong' || !run.honestHosts.has(hostId), `attempt ${id}: honest, and blamed`);
  }
  for (const { id, results } of await db.select().from(schema.hosts)) {
    check(results === (finished.get(id) ?? 0), `host ${id}: its results are miscounted`);
  }
  Object.assign(run.figures, {
    attempts: attempts.size,
    'results acknowledged': run.acknowledged.size,
    'tasks recalled': (await world.status(1)).recalled,
  });
}
