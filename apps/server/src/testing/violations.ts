import {
  bagViolations,
  isFinal,
  keptCheckpoints,
  ownerViolations,
  taskViolations,
} from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Backend } from '../store/backend.ts';
import { isUntried } from '../store/loaded-task.ts';
import {
  attempts,
  checkpoints,
  jobs,
  offers,
  queues,
  reports,
  tallies,
} from '../store/schema/schema.ts';
import { BLOCK_TASKS } from '../store/tallies.ts';
import { transact } from '../store/transact.ts';

/** Every invariant that the database breaks. */
export function violations(backend: Backend): Promise<string[]> {
  return transact(backend, async (set) => {
    const tasks = await set.loadTasks({ where: undefined });
    const bags = (await set.loadBags(undefined)).filter((bag) => bag.phase === 'ready');
    const reported = new Set(
      (await set.tx.select({ id: reports.attemptId }).from(reports)).map((r) => r.id),
    );
    const unreported = tasks
      .flatMap((task) => task.attempts)
      .filter(({ id, state }) => reported.has(id) !== (state === 'finished' || state === 'error'));
    const owners = new Set((await set.loadHosts(undefined)).map((host) => set.owner(host.ownerId)));
    const stored = (await set.tx.select({ id: checkpoints.id }).from(checkpoints)).map((c) => c.id);
    const needed = new Set(tasks.flatMap(keptCheckpoints));
    const exact = stored.length === needed.size && stored.every((id) => needed.has(id));
    const untallied = new Map<string, number>();
    const count = (key: string, by: number) => untallied.set(key, (untallied.get(key) ?? 0) + by);
    for (const { bagId, index, state } of tasks.filter(isFinal))
      count(`bag ${bagId}, ${state} from ${index - (index % BLOCK_TASKS)}`, 1);
    for (const row of await set.tx.select().from(tallies).where(eq(tallies.axis, 'index'))) {
      for (const state of ['done', 'failed'] as const)
        count(`bag ${row.bagId}, ${state} from ${row.start}`, -row[state]);
    }
    const ready = new Set(bags.map(({ id }) => id));
    const keysOf = (some: { bagId: number; index: number; rank: number; turn: number }[]) =>
      String(
        some
          .filter(({ bagId }) => ready.has(bagId))
          .map(({ bagId, index, rank, turn }) => `${bagId} ${index} ${rank} ${turn}`)
          .sort(),
      );
    const offered = keysOf(await set.tx.select().from(offers)) === keysOf(tasks.filter(isUntried));
    const jobsLeft = await set.tx.select({ bagId: jobs.bagId }).from(jobs);
    const queued = (await set.tx.select().from(queues)).flatMap(({ bagId, indexes }) =>
      indexes.map((index) => `${bagId} ${index}`),
    );
    const rowed = (await set.tx.select().from(attempts)).map((a) => `${a.bagId} ${a.taskIndex}`);
    const once = new Set([...queued, ...rowed]).size === queued.length + new Set(rowed).size;
    return [
      ...(offered ? [] : ['the tasks on offer are exactly the untried ones']),
      ...(once ? [] : ['a task in a queue has no other attempt']),
      ...bags
        .filter((bag) => bag.openJobs !== jobsLeft.filter(({ bagId }) => bagId === bag.id).length)
        .map(({ id }) => `bag ${id}: counts its jobs`),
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
