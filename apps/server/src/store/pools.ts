import { type Host, VISITORS } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Db } from '../platform/database/database.ts';
import { pools } from './schema/schema.ts';

async function priceOf(db: Db, name: string): Promise<number | undefined> {
  if (name === VISITORS) return 0;
  const [pool] = await db.select().from(pools).where(eq(pools.name, name));
  return pool?.price;
}

/** Returns false if there is no such pool. The caller has checked that the administrator asks. */
export async function joinPool(db: Db, host: Host, name: string): Promise<boolean> {
  const price = host.pool === name ? host.price : await priceOf(db, name);
  if (price === undefined) return false;
  host.pool = name;
  host.price = price;
  return true;
}
