// Fails the tasks of a bag whose app does not repeat itself, a page at a time. The step that finds
// this out does the first page, and upkeep does the rest.
import { failUnrepeatable, isHalting, pardon } from '@tabgrid/core';
import { and, eq, gte, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, tasksOf } from '../../store/conditions.ts';
import { attempts, bags, tasks } from '../../store/schema/schema.ts';
import { tellChildren } from '../../store/tell-children.ts';
import { transact } from '../../store/transact.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';

const PAGE_TASKS = 2_000;

const wasCompared = sql`(
  select count(*) from ${attempts}
  where ${attempts.bagId} = ${tasks.bagId} and ${attempts.taskIndex} = ${tasks.index}
    and ${attempts.answer} is not null and not ${attempts.annulled}) > 1`;

const hasBlame = (bagId: number): SQL => sql`${tasks.index} in (
  select ${attempts.taskIndex} from ${attempts}
  where ${attempts.bagId} = ${bagId} and ${attempts.verdict} in ('wrong', 'outvoted'))`;

/** Done tasks go first, so that the bag does not end with some of them still standing. */
export async function haltSome(set: WorkingSet, bag: BagRow): Promise<void> {
  if (!isHalting(bag)) return;
  await tellChildren(set);
  const from = bag.unrepeatable?.haltFrom ?? 0;
  if (from === 0) {
    const blamed = await set.loadTasks({
      where: and(tasksOf(bag.id), hasBlame(bag.id)),
      limit: PAGE_TASKS,
    });
    for (const task of blamed) pardon(set, task);
    if (blamed.length === PAGE_TASKS) return;
  }
  const done = await set.loadTasks({
    where: and(tasksOf(bag.id, 'done'), gte(tasks.index, from), wasCompared),
    orderBy: sql`${tasks.index}`,
    limit: PAGE_TASKS,
  });
  for (const task of done) {
    // In a workflow, a parent's failure may just have taken it back.
    if (task.state === 'done') failUnrepeatable(set, task);
    await tellChildren(set);
  }
  const last = done[PAGE_TASKS - 1];
  bag.unrepeatable = { haltFrom: last ? last.index + 1 : bag.total };
  if (last) return;
  const isOpen = sql`${tasks.state} in ('running', 'waiting')`;
  const open = await set.loadTasks({ where: and(tasksOf(bag.id), isOpen), limit: PAGE_TASKS });
  for (const task of open) failUnrepeatable(set, task);
  if (open.length < PAGE_TASKS) bag.unrepeatable = { haltFrom: null };
}

export async function finishHalts(backend: Backend, signal?: AbortSignal): Promise<void> {
  const shown = await backend.db
    .select()
    .from(bags)
    .where(and(bagIsLoaded, isNotNull(bags.unrepeatable)));
  for (const { id } of shown.filter(isHalting)) {
    const haltMore = async (set: WorkingSet): Promise<boolean> => {
      const [bag] = await set.loadBags(and(bagIsLoaded, eq(bags.id, id)));
      if (bag) await haltSome(set, bag);
      return bag !== undefined && isHalting(bag);
    };
    while (!signal?.aborted && (await transact(backend, haltMore)));
  }
}
