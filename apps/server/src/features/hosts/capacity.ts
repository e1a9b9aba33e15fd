import { type Bag, runtimeIdOf } from '@tabgrid/core';
import { and, count, not, notLike, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import { hosts } from '../../store/schema/schema.ts';

export interface Capacity {
  hosts: number;
  cores: number;
  /** Summed over the cores. */
  speed: number;
}

/** Core's `suits`, in SQL. Undefined when any host will do. */
export function hostLends(bag: Pick<Bag, 'requires' | 'atHome'> & Partial<Bag>): SQL | undefined {
  const { requires, atHome, unrepeatable, projectId, files } = bag;
  const { webgpu, memoryMib } = requires;
  const abilities = sql`${hosts.abilities}::json`;
  return and(
    atHome ? not(hosts.guest) : undefined,
    unrepeatable
      ? sql`(${hosts.trusted} or ${hosts.trustedIn}::jsonb @> ${String(projectId)}::text::jsonb)`
      : undefined,
    // Only `cannotRun` names a runtime, and matching text is cheaper than parsing every host's JSON.
    files && notLike(sql`${hosts.abilities}`, `%"${runtimeIdOf(files)}"%`),
    webgpu ? sql`(${abilities} ->> 'webgpu')::boolean` : undefined,
    memoryMib > 0 ? sql`(${abilities} ->> 'memoryMib')::int >= ${memoryMib}` : undefined,
  );
}

export async function measureCapacity(db: Db, only?: SQL): Promise<Capacity> {
  const [capacity] = await db
    .select({
      hosts: count(),
      cores: sql`coalesce(sum(${hosts.cores}), 0)`.mapWith(Number),
      speed: sql`coalesce(sum(${hosts.cores} * ${hosts.benchmark} / ${hosts.slowness}), 0)`.mapWith(
        Number,
      ),
    })
    .from(hosts)
    .where(and(hostIsPresent, only));
  return capacity as Capacity;
}
