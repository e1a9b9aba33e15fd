// A host carries its pool's name and price, so that dispatch never reads the pools.

import { type PoolStatus, Refusal, VISITORS } from '@tabgrid/core';
import { and, count, eq, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import { joinPool } from '../../store/pools.ts';
import { hosts, pools } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { loadHost } from '../hosts/find.ts';

function noPool(name: string): Refusal {
  return new Refusal(`There is no pool "${name}". "tabgrid pools" lists them.`, 'not-found');
}

function keepVisitors(name: string): void {
  if (name !== VISITORS) return;
  throw new Refusal(`Anyone can join ${VISITORS}, so that pool always exists and is always free.`);
}

/** Visitors come first, then the cheapest. */
export async function listPools({ db }: Backend): Promise<PoolStatus[]> {
  const named = await db.select().from(pools).orderBy(pools.price, pools.name);
  const present = await db
    .select({ name: hosts.pool, hosts: count(), cores: sql`sum(${hosts.cores})`.mapWith(Number) })
    .from(hosts)
    .where(hostIsPresent)
    .groupBy(hosts.pool);
  return [{ name: VISITORS, price: 0 }, ...named].map((pool) => ({
    ...pool,
    hosts: 0,
    cores: 0,
    ...present.find(({ name }) => name === pool.name),
  }));
}

export async function addPool({ db }: Backend, pool: typeof pools.$inferInsert): Promise<void> {
  keepVisitors(pool.name);
  const added = await db.insert(pools).values(pool).onConflictDoNothing().returning();
  if (added.length > 0) return;
  throw new Refusal(
    `There is a pool ${pool.name} already. Change its price, or choose another name.`,
    'conflict',
  );
}

/** Attempts that are leased already keep their price. */
export async function savePool(backend: Backend, name: string, price: number): Promise<void> {
  keepVisitors(name);
  await transact(backend, async (set) => {
    const { tx } = set;
    // The hosts that are present change as records, so that their history has the old price.
    for (const host of await set.loadHosts(and(hostIsPresent, eq(hosts.pool, name))))
      host.price = price;
    await tx
      .insert(pools)
      .values({ name, price })
      .onConflictDoUpdate({ target: pools.name, set: { price } });
    await tx.update(hosts).set({ price }).where(eq(hosts.pool, name));
  });
}

export async function removePool(backend: Backend, name: string): Promise<void> {
  keepVisitors(name);
  await transact(backend, async ({ tx }) => {
    if ((await tx.$count(hosts, and(hostIsPresent, eq(hosts.pool, name)))) > 0) {
      throw new Refusal(
        `Hosts of ${name} are connected, and would then work for free. Stop or move them first.`,
        'conflict',
      );
    }
    const gone = await tx.delete(pools).where(eq(pools.name, name)).returning();
    if (gone.length === 0) throw noPool(name);
    await tx.update(hosts).set({ pool: VISITORS, price: 0 }).where(eq(hosts.pool, name));
  });
}

export function moveHost(backend: Backend, hostId: number, name: string): Promise<void> {
  return transact(backend, async (set) => {
    const host = await loadHost(set, hostId);
    if (!(await joinPool(set.tx, host, name))) throw noPool(name);
  });
}
