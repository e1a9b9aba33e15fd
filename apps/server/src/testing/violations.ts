import { bagViolations, isFinal, ownerViolations, taskViolations } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Backend } from '../store/backend.ts';
import { checkpoints, reports, tallies } from '../store/schema/schema.ts';
import { BLOCK_TASKS } from '../store/tallies.ts';
import { transact } from '../store/transact.ts';

/** Every invariant that the database breaks. */
export function violations(backend: Backend): Promise<string[]> {
  return transact(backend, async (set) => {
    const tasks = await set.loadTasks({ where: undefined });
    const bags = (await set.loadBags(undefined)).filter((bag) => bag.loadingAt === null);
    const reported = new Set(
      (await set.tx.select({ id: reports.attemptId }).from(reports)).map((r) => r.id),
    );
    const unreported = tasks
      .flatMap((task) => task.attempts)
      .filter(({ id, state }) => reported.has(id) !== (state === 'finished' || state === 'error'));
    const owners = new Set((await set.loadHosts(undefined)).map((host) => set.owner(host.ownerId)));
    const stored = (await set.tx.select({ id: checkpoints.id }).from(checkpoints)).map((c) => c.id);
    const needed = new Set(
      tasks.flatMap((task) => task.attempts.flatMap((a) => a.checkpoint?.id ?? [])),
    );
    const exact = stored.length === needed.size && stored.every((id) => needed.has(id));
    const untallied = new Map<string, number>();
    const count = (key: string, by: number) => untallied.set(key, (untallied.get(key) ?? 0) + by);
    for (const { bagId, index, state } of tasks.filter(isFinal))
      count(`bag ${bagId}, ${state} from ${index - (index % BLOCK_TASKS)}`, 1);
    for (const row of await set.tx.select().from(tallies).where(eq(tallies.axis, 'index'))) {
      for (const state of ['done', 'failed'] as const)
        count(`bag ${row.bagId}, ${state} from ${row.start}`, -row[state]);
    }
    return [
      ...[...untallied].filter(([, off]) => off !== 0).map(([key]) => `${key}: the tally is exact`),
      ...(exact ? [] : ['the checkpoints stored are exactly those needed']),
      ...ownerViolations(owners, tasks),
      ...tasks.flatMap((task) => taskViolations(set, task)),
      ...bags.flatMap((bag) =>
        bagViolations(
          bag,
          tasks.filter((task) => task.bagId === bag.id),
        ),
      ),
      ...unreported.map(({ id }) => `attempt ${id}: has a report exactly when it reported`),
    ];
  });
}
