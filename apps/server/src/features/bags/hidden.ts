// A bag is hidden while its rows load, so that it appears whole or not at all.
import { Refusal } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { bags } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { discardHiddenBag } from './delete.ts';

/** If `fill` throws, nothing of the bag is left. */
export async function inHiddenBag<T>(
  backend: Backend,
  values: typeof bags.$inferInsert,
  fill: (bag: BagRow) => Promise<T>,
): Promise<T> {
  const [bag] = await backend.db
    .insert(bags)
    .values({
      ...values,
      id: undefined,
      hasHistory: true,
      phase: 'loading',
      loadingAt: backend.now(),
    })
    .returning();
  if (!bag) throw new Error('The new bag has no id');
  return fill(bag).catch(async (error) => {
    await discardHiddenBag(backend, bag.id);
    throw error;
  });
}

/** A loader that was only asleep must not go on with a bag that upkeep has begun to clear away. */
export async function updateHiddenBag(
  db: Db,
  bagId: number,
  values: Partial<BagRow> & Pick<BagRow, 'loadingAt'>,
): Promise<void> {
  const kept = await db
    .update(bags)
    .set(values)
    .where(and(eq(bags.id, bagId), eq(bags.phase, 'loading')))
    .returning({ id: bags.id });
  if (kept.length > 0) return;
  throw new Refusal(
    'The server stood still for so long that it gave these rows up. Send them again.',
    'conflict',
  );
}
