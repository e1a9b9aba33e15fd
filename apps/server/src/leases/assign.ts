// The second half of a sync: the store shows the scheduler the windows that it asks for.
import type { Claim, Host, Task } from '@tabgrid/core';
import { assignWork, CROWD_SIZE, crowdOf, hasRoom, type Window } from '@tabgrid/scheduler';
import { and, sql } from 'drizzle-orm';
import { attempts, tasks } from '../database/schema.ts';
import {
  attemptIsLeased,
  bagIsRunning,
  hostIsPresent,
  queueOrder,
  taskIsReturned,
  taskIsUntried,
  tasksOf,
} from '../store/conditions.ts';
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
  const where = and(
    tasksOf(bag.id, 'waiting'),
    queue === 'untried' ? taskIsUntried : taskIsReturned,
  );
  return set.loadTasks({ where, orderBy: queueOrder, limit });
}

export async function loadCrowd(set: WorkingSet, asking: readonly Host[]): Promise<Host[]> {
  return crowdOf(asking, await set.loadHosts(hostIsPresent, CROWD_SIZE));
}

export async function findWork(set: WorkingSet, hosts: readonly Host[]): Promise<Claim[]> {
  if (!hosts.some((host) => hasRoom(set, host))) return [];
  const bags = await set.loadBags(bagIsRunning);
  if (bags.length === 0) return [];
  const assigning = assignWork(set, hosts, bags, await loadCrowd(set, hosts));
  let next = assigning.next();
  while (!next.done) next = assigning.next(await loadWindow(set, next.value));
  return next.value;
}
