// The second half of a sync: the store shows the scheduler the windows that it asks for.
import type { Claim, Host, Task } from '@tabgrid/core';
import { assignWork, CROWD_SIZE, crowdOf, hasRoom, type Window } from '@tabgrid/scheduler';
import { and, not, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../platform/database/bulk.ts';
import type { Query } from '../platform/database/records.ts';
import {
  attemptIsLeased,
  bagIsRunning,
  bagLacksFile,
  hostIsPresent,
  queueOrder,
  taskIsReturned,
  taskIsUntried,
  tasksOf,
} from '../store/conditions.ts';
import { attempts, hosts, tasks } from '../store/schema/schema.ts';
import type { WorkingSet } from '../store/working-set.ts';

export function loadWindow(set: WorkingSet, { bag, queue, limit }: Window): Promise<Task[]> {
  if (queue === 'running') {
    const dueLast = sql`${tasks.index} in (
      select ${attempts.taskIndex} from ${attempts}
      where ${attemptIsLeased} and ${attempts.bagId} = ${bag.id}
      group by 1 order by min(${attempts.dueAt}) desc limit ${limit})`;
    return set.loadTasks({ where: and(tasksOf(bag.id, 'running'), dueLast), orderBy: queueOrder });
  }
  if (queue === 'blocked')
    return set.loadTasks({ where: tasksOf(bag.id, 'blocked'), orderBy: queueOrder, limit });
  const waiting = (which: SQL): Query => ({
    where: and(tasksOf(bag.id, 'waiting'), which),
    orderBy: queueOrder,
    limit,
  });
  // Only a lease changes an untried task, and a step opens each bag's queue once.
  if (queue === 'untried') return set.loadOtherTasks(waiting(taskIsUntried));
  return set.loadTasks(waiting(taskIsReturned));
}

export async function loadCrowd(set: WorkingSet, asking: readonly Host[]): Promise<Host[]> {
  const isOther = not(
    isAnyOf(
      hosts.id,
      asking.map((host) => host.id),
    ),
  );
  return crowdOf(asking, await set.loadHosts(and(hostIsPresent, isOther), CROWD_SIZE));
}

export async function findWork(set: WorkingSet, asking: readonly Host[]): Promise<Claim[]> {
  if (!asking.some((host) => hasRoom(set, host))) return [];
  const bags = await set.loadBags(and(bagIsRunning, not(bagLacksFile)));
  if (bags.length === 0) return [];
  const assigning = assignWork(set, asking, bags, await loadCrowd(set, asking));
  let next = assigning.next();
  while (!next.done) next = assigning.next(await loadWindow(set, next.value));
  return next.value;
}
