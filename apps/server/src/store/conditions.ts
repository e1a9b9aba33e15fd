// States are spelled out in the SQL, not passed as parameters, so that partial indexes apply.
import type { TaskState } from '@tabgrid/core';
import { and, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { attempts, bags, hosts, tasks } from '../database/schema.ts';

export const attemptIsLeased = sql`${attempts.state} = 'leased'`;
export const bagIsLoaded = isNull(bags.loadingAt);
export const bagIsRunning = and(bagIsLoaded, eq(bags.state, 'running'));
export const hostIsPresent = and(isNotNull(hosts.leaseUntil), eq(hosts.leaving, false));
export const queueOrder = sql`${tasks.rank}, ${tasks.turn}`;
export const taskIsUntried = sql`${tasks.stateSince} = 0`;
export const taskIsReturned = sql`${tasks.stateSince} > 0`;
export const taskIsChanged = sql`${tasks.revision} = 'changed'`;

export function tasksOf(bagId: number, state?: TaskState): SQL | undefined {
  return and(eq(tasks.bagId, bagId), state && sql`${tasks.state} = ${state}`.inlineParams());
}
