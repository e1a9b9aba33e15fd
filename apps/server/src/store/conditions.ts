// States are spelled out in the SQL, not passed as parameters, so that partial indexes apply.
import type { TaskState } from '@tabgrid/core';
import { and, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { attempts, bags, files, hosts, tasks } from './schema/schema.ts';

export const attemptIsLeased = sql`${attempts.state} = 'leased'`;
/** Whether anyone sees the bag: it has all of its tasks, and is not deleted. */
export const bagIsLoaded = sql`(${bags.loadingAt} is null and ${bags.deletedAt} is null)`;
export const bagIsRunning = and(bagIsLoaded, eq(bags.state, 'running'));
/** Every task of such a bag would fail on its host, or could not be compared. */
export const bagLacksFile = sql`exists (select from ${files} as file where file.lost and (
  file.hash in (${bags.appHash}, ${bags.comparatorHash}, ${bags.reducer}::json ->> 'comparatorHash')
  or strpos(${bags.files}, file.hash) > 0))`;
export const hostIsPresent = and(isNotNull(hosts.leaseUntil), eq(hosts.leaving, false));
export const queueOrder = sql`${tasks.rank}, ${tasks.turn}`;
export const taskIsUntried = sql`${tasks.stateSince} = 0`;
export const taskIsReturned = sql`${tasks.stateSince} > 0`;
export const taskIsChanged = sql`${tasks.revision} = 'changed'`;

/**
 * In a bag that is kept, as a deleted one is while it can be brought back. It goes by the hosts, since
 * attempts may name a former owner. No index serves it.
 */
export function taskWasTriedBy(ownerId: number): SQL {
  return sql`(${tasks.bagId}, ${tasks.index}) in (
    select ${attempts.bagId}, ${attempts.taskIndex} from ${attempts}
    where ${attempts.hostId} in (select ${hosts.id} from ${hosts} where ${eq(hosts.ownerId, ownerId)}))
    and ${tasks.bagId} in (select ${bags.id} from ${bags} where ${isNull(bags.loadingAt)})`;
}

export function tasksOf(bagId: number, state?: TaskState): SQL | undefined {
  return and(eq(tasks.bagId, bagId), state && sql`${tasks.state} = ${state}`.inlineParams());
}
