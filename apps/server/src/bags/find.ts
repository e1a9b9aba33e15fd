import { Refusal } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../database/database.ts';
import { bags } from '../database/schema.ts';
import { bagIsLoaded } from '../store/conditions.ts';
import type { BagRow, WorkingSet } from '../store/working-set.ts';

export async function findBag(db: Db, id: number): Promise<BagRow> {
  const [bag] = await db
    .select()
    .from(bags)
    .where(and(eq(bags.id, id), bagIsLoaded));
  if (!bag) throw new Refusal(`There is no bag ${id}.`, 'not-found');
  return bag;
}

/** As `findBag`, for a step that changes it. */
export async function loadBag(set: WorkingSet, id: number): Promise<BagRow> {
  const [bag] = await set.loadBags(and(eq(bags.id, id), bagIsLoaded));
  if (!bag) throw new Refusal(`There is no bag ${id}.`, 'not-found');
  return bag;
}
