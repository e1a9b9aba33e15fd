// States are spelled out in the SQL, not passed as parameters, so that partial indexes apply.
import type { TaskState } from '@tabgrid/core';
import { and, eq, isNotNull, not, type SQL, sql } from 'drizzle-orm';
import { attempts, bags, files, hosts, queues, tasks } from './schema/schema.ts';

export const attemptIsLeased = sql`${attempts.state} = 'leased'`;
/** It has all of its tasks, and is not being cleared away. It may be in its week as a deleted bag. */
export const bagIsReady = sql`${bags.phase} = 'ready'`;
/** Whether anyone sees the bag. */
export const bagIsLoaded = sql`(${bagIsReady} and ${bags.deletedAt} is null)`;
export const bagIsRunning = and(bagIsLoaded, sql`${bags.state} = 'running'`);
/** Every task of such a bag would fail on its host, or could not be compared. */
export const bagLacksFile = sql`exists (select from ${files} as file where file.lost and (
  file.hash in (${bags.appHash}, ${bags.comparatorHash}, ${bags.reducer}::json ->> 'comparatorHash')
  or strpos(${bags.files}, file.hash) > 0))`;
export const hostIsConnected = and(isNotNull(hosts.leaseUntil), eq(hosts.leaving, false));
/** The referee takes no ordinary work, so it is in no count or sample of the hosts present. */
export const hostIsPresent = and(hostIsConnected, eq(hosts.referee, false));
export const queueOrder = sql`${tasks.rank}, ${tasks.turn}`;
export const taskIsReturned = sql`${tasks.stateSince} > 0`;
export const taskIsChanged = sql`${tasks.revision} = 'changed'`;

/** The row of a task in a host's queue still says that it waits, though its offer has gone. */
const taskIsQueued = sql`(${tasks.state} = 'waiting' and ${tasks.stateSince} = 0 and not exists (
  select from offers where offers.bag_id = tasks.bag_id and offers.rank = tasks.rank
    and offers.turn = tasks.turn and offers.index = tasks.index))`;

/** A task's state as core sees it. */
export const taskState = sql<TaskState>`case when ${taskIsQueued} then 'running' else ${tasks.state} end`;

/** `tasksOf`, by `taskState`. */
export function tasksInState(bagId: number, state?: TaskState): SQL | undefined {
  if (state === 'waiting') return and(tasksOf(bagId, state), not(taskIsQueued));
  if (state !== 'running') return tasksOf(bagId, state);
  return sql`${tasks.bagId} = ${bagId} and ${tasks.index} = any(array(
    select index from ${tasks} where bag_id = ${bagId} and state = 'running'
    union all select unnest(indexes) from ${queues} where bag_id = ${bagId}))`;
}

/** Whether the attempt is in one of the host's queues. An id occurs nowhere else in their text. */
export function attemptIsQueued(hostId: number | SQL, attemptId: string | SQL): SQL<boolean> {
  return sql`exists (select from ${queues}
    where ${queues.hostId} = ${hostId} and strpos(${queues.entries}, ${attemptId}::text) > 0)`;
}

/** By the state in the task's row, which is `waiting` for a task in a host's queue. */
export function tasksOf(bagId: number, state?: TaskState): SQL | undefined {
  return and(eq(tasks.bagId, bagId), state && sql`${tasks.state} = ${state}`.inlineParams());
}
