import { Refusal } from '@tabgrid/core';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { bagIsLoaded, bagIsReady } from '../../store/conditions.ts';
import { bags } from '../../store/schema/schema.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';

export async function missingBag(db: Db, id: number): Promise<Refusal> {
  const isDeleted = and(eq(bags.id, id), bagIsReady, isNotNull(bags.deletedAt));
  const why =
    (await db.$count(bags, isDeleted)) > 0
      ? ' It was deleted, and can be brought back for a week after that.'
      : '';
  return new Refusal(`There is no bag ${id}.${why}`, 'not-found');
}

export async function findBag(db: Db, id: number): Promise<BagRow> {
  const [bag] = await db
    .select()
    .from(bags)
    .where(and(eq(bags.id, id), bagIsLoaded));
  if (!bag) throw await missingBag(db, id);
  return bag;
}

/** As `findBag`, for a step that changes it. */
export async function loadBag(set: WorkingSet, id: number): Promise<BagRow> {
  const [bag] = await set.loadBags(and(eq(bags.id, id), bagIsLoaded));
  if (!bag) throw await missingBag(set.tx, id);
  return bag;
}
