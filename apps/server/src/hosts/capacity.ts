import { count, sql } from 'drizzle-orm';
import type { Db } from '../database/database.ts';
import { hosts } from '../database/schema.ts';
import { hostIsPresent } from '../store/conditions.ts';

export interface Capacity {
  hosts: number;
  cores: number;
  /** Summed over the cores. */
  speed: number;
}

export async function measureCapacity(db: Db): Promise<Capacity> {
  const [capacity] = await db
    .select({
      hosts: count(),
      cores: sql`coalesce(sum(${hosts.cores}), 0)`.mapWith(Number),
      speed: sql`coalesce(sum(${hosts.cores} * ${hosts.benchmark} / ${hosts.slowness}), 0)`.mapWith(
        Number,
      ),
    })
    .from(hosts)
    .where(hostIsPresent);
  return capacity as Capacity;
}
